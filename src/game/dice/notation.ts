import { Refusal } from './refusal'

export const MAX_DICE = 1000
const MAX_SIDES = 1_000_000

export type Edge = 'advantage' | 'disadvantage'

export interface Formula {
  terms: { sign: 1 | -1; count: number; sides: number }[]
  bonus: number
  multiplier: number
  edge?: Edge
}

const TERM = String.raw`(?:\d{0,9}d(?:\d{1,9}|%)|\d{1,9})`
const FORMULA = new RegExp(
  String.raw`^(${TERM}(?: ?[+-] ?${TERM})*)(?: ?[x×*] ?(\d{1,6}))?(?: ?(adv|dis)(?:antage|advantage)?)?$`,
)

const tidy = (notation: string): string => notation.trim().toLowerCase().replaceAll('−', '-').replace(/\s+/g, ' ')

/** True for a plain number too. */
export const isNotation = (text: string): boolean => FORMULA.test(tidy(text))

const parsed = new Map<string, Formula>()

/** Reads `2d6+3`, `d10+d12`, `d20x100`, `d%`, `d66` or `2d6 adv`. */
export function parseNotation(notation: string): Formula {
  let formula = parsed.get(notation)
  if (!formula) parsed.set(notation, (formula = parse(notation)))
  return formula
}

/** Whether it can be rolled: well formed, and within the limits. */
export function isRollable(text: string): boolean {
  try {
    return !!parseNotation(text)
  } catch {
    return false
  }
}

function parse(notation: string): Formula {
  const [, sum, multiplier = '1', edge] = FORMULA.exec(tidy(notation)) ?? []
  if (!sum) throw new Refusal(`“${notation}” is not a dice roll. Try 2d6+3.`)
  const formula: Formula = { terms: [], bonus: 0, multiplier: Number(multiplier) }
  if (edge) formula.edge = edge === 'adv' ? 'advantage' : 'disadvantage'
  for (const [, minus, count, sides] of sum.replaceAll(' ', '').matchAll(/(?=.)(?:\+|(-))?(\d*)(?:d(\d+|%))?/g)) {
    const sign = minus ? -1 : 1
    if (!sides) formula.bonus += sign * Number(count)
    else formula.terms.push({ sign, count: count ? Number(count) : 1, sides: sides === '%' ? 100 : Number(sides) })
  }
  if (formula.terms.some(({ sides }) => sides < 1 || sides > MAX_SIDES))
    throw new Refusal('A die has from 1 to 1,000,000 sides.')
  if (formula.terms.reduce((dice, { count }) => dice + count, 0) > MAX_DICE)
    throw new Refusal('A roll can have at most 1,000 dice.')
  return formula
}
