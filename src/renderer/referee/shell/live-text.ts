import type { Listing } from '#game/library/catalogue'

export interface LivePart {
  words: string
  listing?: Listing
  dice?: true
  bold?: true
}

const DICE = String.raw`(?:Ud\d+|\d*d\d+(?:\+\d*d\d+|[+−-]\d+)*(?: ?[x×] ?\d+)?)(?![\p{L}\d])`
const WORD = String.raw`[\p{L}\d]+(?:['’-][\p{L}\d]+)*`
const TOKEN = new RegExp(`(${DICE})|${WORD}`, 'gu')
const LONGEST_NAME = 10

/** Where two share a name, the earlier kind has it. The other kinds' names are everyday words. */
const LIVE_KINDS: Listing['kind'][] = ['creature', 'spell', 'eye', 'amulet', 'artifact', 'deity', 'legion']

/** The names that come alive in text, each also without its opening "The". */
export function liveNames(listings: Listing[]): Map<string, Listing> {
  const names = new Map<string, Listing>()
  for (const kind of LIVE_KINDS.toReversed())
    for (const listing of listings)
      if (listing.kind === kind) names.set(listing.name, listing).set(listing.name.replace(/^The /, ''), listing)
  return names
}

/** Splits text around the dice and the library names in it, taking the longest name that fits. */
function splitAtNames(text: string, byName: ReadonlyMap<string, Listing>): LivePart[] {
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

/** Words between double asterisks, as imported tables have them, are bold. */
export const liveParts = (text: string, byName: ReadonlyMap<string, Listing>): LivePart[] =>
  text
    .split(/\*\*([^*\n]+)\*\*/)
    .flatMap((piece, index) => splitAtNames(piece, byName).map((part) => (index % 2 ? { ...part, bold: true } : part)))
