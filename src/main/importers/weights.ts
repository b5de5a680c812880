import { quoted } from './findings'
import type { DraftRow, DraftTable } from './table-builder'

const GROUPED = /^[1-9]\d{0,2}([,. ])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+)?$/
const AMBIGUOUS = /^[1-9]\d{0,2}[.,]\d{3}$/

/** Reads `3`, `25%`, `0,5`, `1 200` or `5E-01`. */
export function weightIn(cell = ''): number | undefined {
  const text = cell.replace(/\s?%$/, '').replace(/\s/g, ' ')
  const isFraction = cell.endsWith('%') || /^\d+\.\d+$/.test(text)
  const separator = isFraction ? undefined : GROUPED.exec(text)?.[1]
  const plain = (separator ? text.replaceAll(separator, '') : text).replace(',', '.')
  return /^(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d\d?)?$/i.test(plain) ? Number(plain) : undefined
}

/** Adds a row by its written weight, saying what had to be guessed. */
export function addWeighted({ rows, doubts }: DraftTable, row: DraftRow, written: string): void {
  const doubt = (text: string): void => void doubts.push({ line: row.line, text })
  const weight = weightIn(written)
  if (weight === 0) return doubt(`Left out ${quoted(row.text)}: its weight is 0.`)
  if (/^(?:grand )?total:?$/i.test(row.text)) return doubt(`Left out ${quoted(row.text)}, which looks like a sum.`)
  if (!weight) doubt(`${quoted(row.text)} has no readable weight, so it is given 1.`)
  else if (AMBIGUOUS.test(written))
    doubt(`The weight ${quoted(written)} could hold thousands or a fraction. It is read as ${weight}.`)
  rows.push({ ...row, weight: weight ?? 1 })
}

/** Weights such as 0.25 become whole numbers in the same proportion. */
export function wholeWeights(rows: DraftRow[]): void {
  const isWhole = (value: number): boolean => Math.abs(value - Math.round(value)) < 1e-9
  const scale = [1, 10, 100].find((by) => rows.every(({ weight = 1 }) => isWhole(weight * by))) ?? 1000
  for (const row of rows) if (row.weight) row.weight = Math.max(1, Math.round(row.weight * scale))
}
