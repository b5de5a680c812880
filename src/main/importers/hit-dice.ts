import { plainDashes } from '#game/workshop/ranges'

export interface HitDice {
  hd: number[]
  hdIsMinimum?: true
  hdDice?: string
  hpDie?: number
  fixedHp?: number
}

const MOST_HD = 100
const FRACTIONS: Record<string, string> = { '½': '1/2', '¼': '1/4', '¾': '3/4', '⅓': '1/3', '⅛': '1/8', '⅙': '1/6' }

/** Less than one Hit Die is one, with a smaller die for HP. */
const PUNY: HitDice = { hd: [1], hpDie: 4 }

const sizes = (least: number, most: number): HitDice => ({
  hd: least === most ? [least] : [least, Math.floor((least + most) / 2), most],
})

function convert(text: string): HitDice | undefined {
  const numbers = (text.match(/\d+/g) ?? []).map(Number)
  const [first = 0, second = 0, third = 0] = numbers
  const is = (pattern: RegExp): boolean => pattern.test(text)
  if (is(/^\d+ ?(?:hp|hit points?)\b/)) return first ? { hd: [1], fixedHp: first } : undefined
  if (is(/^\d*(?:d|-)\d+ ?(?:hp|hit points?)\b/)) return PUNY
  if (is(/^\d+(?: ?[,/] ?(?:or )?\d+| or \d+){2}$/)) return { hd: [first, second, third] }
  if (is(/^(?:1\/\d+|3\/4|0?[.,]\d+|0|< ?1)(?: ?d\d+)?(?:$|[ ,;])/)) return PUNY
  if (is(/^d\d+(?:\+\d+)?$/)) return first ? { hd: [1 + second], hdDice: text } : undefined
  if (is(/^\d+\+$/)) return { hd: [first], hdIsMinimum: true }
  const range = /^\d+(?:\+\d+)? ?(to|or|-|\/|,) ?(\d+)/.exec(text)
  if (range && Number(range[2]) > first) return sizes(first, Number(range[2]))
  if (range?.[1] === '-' && first === 1) return { hd: [1], hpDie: 6 }
  return is(/^\d+(?:[.,]\d+|d\d+)?(?: ?[+-] ?\d+(?:d\d+)?)?(?:$|[ ,;])/) && !is(/^\d+ [a-z]{3} \d/)
    ? { hd: [first] }
    : undefined
}

/** Reads `2+1`, `½`, `1-1`, `6+1**`, `9 to 11`, `3d8` or `3/6/9`. This game has no bonus HP, so a `+1` falls away. */
export function readHitDice(written: string): HitDice | undefined {
  const text = plainDashes(written.slice(0, 80))
    .toLowerCase()
    .replace(/(\d?)([½¼¾⅓⅛⅙])/g, (_, whole: string, fraction: string) => whole || (FRACTIONS[fraction] ?? ''))
    .replaceAll('⁄', '/')
    .replace(/[([].*|[*†]|hd|hit dice:?/g, '')
    .replace(/\s+/g, ' ')
    .trim()
  const read = convert(text)
  return read?.hd.every((hd) => hd >= 1 && hd <= MOST_HD) ? read : undefined
}
