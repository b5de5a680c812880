import { sum } from './screen'

export const NAME_LINE_HEIGHT = 1.15

/** The share of a line that wrapped words can be counted on to fill. */
const LINE_FILL = 0.85

function glyphWidth(glyph: string): number {
  if (/\p{M}/u.test(glyph)) return 0
  if (/[ iIjl.,:'’·]/.test(glyph)) return 0.29
  if (/[frt()-]/.test(glyph)) return 0.39
  if (/[mwMW]|[^\0-\u2000]/u.test(glyph)) return 1
  return /[\p{Lu}\d+]/u.test(glyph) ? 0.7 : 0.6
}

/** A generous guess at the width in Inter, in ems. An ellipsis catches what it misjudges. */
export const textWidth = (text: string): number => sum([...text.normalize('NFD')].map(glyphWidth))

/** The same in Alegreya. */
export const nameWidth = (text: string): number => textWidth(text) * 0.92

export interface NameBox {
  width: number
  height: number
  /** The size of a name short enough. */
  largest: number
}

/** The largest size at which a name fits its box, but never below the smallest text, and the lines it may take. */
export function fitName(text: string, { width, height, largest }: NameBox): { size: number; lines: number } {
  const length = nameWidth(text)
  const longestWord = Math.max(...text.split(' ').map(nameWidth))
  const linesAt = (size: number): number => Math.max(1, Math.floor(height / (size * NAME_LINE_HEIGHT) + 0.001))
  let size = 1
  for (let lines = 1; lines <= linesAt(1); lines++) {
    const room = lines === 1 ? width : width * lines * LINE_FILL
    size = Math.max(size, Math.min(largest, height / (lines * NAME_LINE_HEIGHT), room / length, width / longestWord))
  }
  return { size, lines: linesAt(size) }
}
