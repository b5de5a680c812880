import type { Listing } from '#game/library/catalogue'

export interface LivePart {
  words: string
  listing?: Listing
  dice?: true
}

const DICE = String.raw`(?:Ud\d+|\d*d\d+(?:\+\d*d\d+|[+−-]\d+)*(?: ?[x×] ?\d+)?)(?![\p{L}\d])`
const WORD = String.raw`[\p{L}\d]+(?:['-][\p{L}\d]+)*`
const TOKEN = new RegExp(`(${DICE})|${WORD}`, 'gu')
const LONGEST_NAME = 8

/** Splits text around the dice and the library names in it, taking the longest name that fits. */
export function liveParts(text: string, byName: ReadonlyMap<string, Listing>): LivePart[] {
  const tokens = [...text.matchAll(TOKEN)]
  const parts: LivePart[] = []
  let done = 0
  tokens.forEach(({ 0: word, 1: dice, index: start }, at) => {
    if (start < done) return
    const words = dice
      ? word
      : tokens
          .slice(at, at + LONGEST_NAME)
          .map((last) => text.slice(start, last.index + last[0].length))
          .findLast((name) => byName.has(name))
    if (!words) return
    parts.push({ words: text.slice(done, start) }, dice ? { words, dice: true } : { words, listing: byName.get(words) })
    done = start + words.length
  })
  return [...parts, { words: text.slice(done) }].filter(({ words }) => words)
}
