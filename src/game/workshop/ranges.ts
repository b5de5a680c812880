import { parseNotation } from '../dice/notation'
import { rangeOf } from '../dice/roll'

/** Totals from `min` to `max`. An open end, as in “2 or less”, is infinite until the dice are known. */
export interface Span {
  min: number
  max: number
}

const LONGEST_SPAN_TEXT = 30
const NUMBER = String.raw`(-?\d{1,9})`
const CLOSED = new RegExp(`^${NUMBER}(?: ?(?:-{1,2}|to|\\.\\.\\.?|…|~) ?${NUMBER})?$`)
const AT_MOST = new RegExp(
  `^(?:(?:≤|<=|up to) ?${NUMBER}|${NUMBER} ?(?:-|(?:or|and|&) (?:less|lower|under|below|fewer)))$`,
)
const AT_LEAST = new RegExp(
  `^(?:(?:≥|>=) ?${NUMBER}|${NUMBER} ?(?:\\+|(?:or|and|&) (?:more|higher|over|above|greater|up)))$`,
)
const BEYOND = new RegExp(`^(?:(<|under|below|less than)|>|over|above|more than) ?${NUMBER}$`)

export const plainDashes = (text: string): string => text.replace(/[\u2010-\u2015\u2212]/g, '-')

/** On percentile dice `00` is 100. */
const faceOf = (digits: string): number => (/^00+$/.test(digits) ? 10 ** digits.length : Number(digits))

/** Reads `7`, `01–05`, `98-00`, `1, 2`, `2 or less` or `12+`. */
export function readSpan(written: string): Span | undefined {
  if (written.length > LONGEST_SPAN_TEXT) return undefined
  const text = plainDashes(written)
    .trim()
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .replace(/^[([]|(?:[.,]0{1,2}|[.:)\]%])$/g, '')
  const [, first, last] = CLOSED.exec(text) ?? []
  if (first && !last) return { min: faceOf(first), max: faceOf(first) }
  if (first && last) {
    const span = { min: Number(first), max: last === '0' && Number(first) > 0 ? 10 : faceOf(last) }
    return span.min <= span.max ? span : undefined
  }
  const [atMost, atLeast, beyond] = [AT_MOST.exec(text), AT_LEAST.exec(text), BEYOND.exec(text)]
  if (atMost) return { min: -Infinity, max: Number(atMost[1] ?? atMost[2]) }
  if (atLeast) return { min: Number(atLeast[1] ?? atLeast[2]), max: Infinity }
  if (beyond)
    return beyond[1] ? { min: -Infinity, max: Number(beyond[2]) - 1 } : { min: Number(beyond[2]) + 1, max: Infinity }
  const faces = text.split(/ ?(?:,|\/|&|or) ?/).map((face) => (/^\d+$/.test(face) ? Number(face) : NaN))
  const [min = NaN] = faces
  return faces.every((face, index) => face === min + index) ? { min, max: min + faces.length - 1 } : undefined
}

export const describeSpan = ({ min, max }: Span): string =>
  min === max ? `${min}` : `${min}${min < 0 ? ' to ' : '–'}${max}`

/** Stops an open end where the dice do. */
export function closeSpan({ min, max }: Span, dice: string): Span {
  const [low, high] = rangeOf(dice)
  return { min: min === -Infinity ? Math.min(low, max) : min, max: max === Infinity ? Math.max(high, min) : max }
}

/** The first total from `least` upwards that the dice can show, which skips the holes in `d66` and `d6x10`. */
export function nextTotal(dice: string, least: number): number | undefined {
  const { terms, bonus, multiplier } = parseNotation(dice)
  const [low, high] = rangeOf(dice)
  let total = Math.max(low, multiplier ? Math.ceil(least / multiplier) * multiplier : least)
  if (terms.length === 1 && terms[0]?.sides === 66 && terms[0].count === 1 && !bonus && multiplier === 1)
    while (total % 10 < 1 || total % 10 > 6) total++
  return total <= high ? total : undefined
}

/** One die with this many faces. A `d66` is two d6, so 66 faces take a d67, whose last is rolled again. */
export const flatDie = (faces: number): string => `d${faces === 66 ? 67 : faces}`

/** Gives each weight its share of one die. */
export function spansByWeight(weights: readonly number[]): { dice: string; spans: Span[] } {
  let total = 0
  const spans = weights.map((weight) => ({ min: total + 1, max: (total += weight) }))
  return { dice: flatDie(total), spans }
}

/** Shares the totals of the dice among `count` rows as evenly as they go, if there are enough. */
export function spreadOver(dice: string, count: number): Span[] | undefined {
  const totals: number[] = []
  for (let total = nextTotal(dice, -Infinity); total !== undefined; total = nextTotal(dice, total + 1))
    if (totals.push(total) > 1_000_000) return undefined
  if (totals.length < count) return undefined
  const edge = (row: number): number => Math.round((row * totals.length) / count)
  return Array.from({ length: count }, (_, row) => ({
    min: totals[edge(row)] ?? 0,
    max: totals[edge(row + 1) - 1] ?? 0,
  }))
}

export interface RowProblem {
  /** The row's place in the list, unless the problem is a gap. */
  row?: number
  text: string
}

/** Gaps, overlaps and rows out of the dice's reach. */
export function coverageProblems(dice: string, rows: readonly Span[]): RowProblem[] {
  const problems: RowProblem[] = []
  const high = rangeOf(dice)[1]
  let covered = -Infinity
  const noteGapBefore = (limit: number): void => {
    const min = nextTotal(dice, covered + 1)
    if (min !== undefined && min < limit)
      problems.push({
        text: `Gap: no row covers ${describeSpan({ min, max: Math.min(limit - 1, high) })}, so it is rolled again.`,
      })
  }
  for (const [row, span] of [...rows.entries()].sort(([, a], [, b]) => a.min - b.min)) {
    noteGapBefore(span.min)
    if ((nextTotal(dice, span.min) ?? Infinity) > span.max)
      problems.push({ row, text: `Out of reach: ${dice} cannot roll ${describeSpan(span)}.` })
    else if (span.min <= covered)
      problems.push({
        row,
        text: `Overlap: two rows cover ${describeSpan({ min: span.min, max: Math.min(span.max, covered) })}.`,
      })
    covered = Math.max(covered, span.max)
  }
  noteGapBefore(Infinity)
  return problems
}
