import { fold } from '#game/core/text'
import { readSpan, type Span } from '#game/workshop/ranges'
import type { Steps } from './findings'
import { plainLabel } from './markup'
import { splitDice } from './table-builder'
import { weightIn } from './weights'

export interface GridLine {
  number: number
  cells: string[]
  /** JSON that one of our own exports put beside the cells. */
  details?: string
}

/** A spreadsheet or a Markdown table. */
export interface Grid {
  lines: GridLine[]
  title?: string
  /** The title stands directly over this grid and no other. */
  ownsTitle?: boolean
  notes?: string
  /** A Markdown table, which may be there only to be read. */
  inDocument?: boolean
}

const ROLL_WORDS =
  /^(?:|d|no|nr|num|number|n|id|index|rolls?|rolled|die|dice|(?:die|dice)(?:rolls?|results?|score)|rollresult|range|rollrange|total|min|from|low|rollmin|minroll|rollfrom)$/
const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec']
const LONGEST_HEADER = 80
const LONGEST_PREAMBLE = 12

export const headerWord = (cell: string): string => fold(cell.slice(0, LONGEST_HEADER).replace(/\(.*/, ''))

/** `d20`, `dice: 1d100`, `Roll` or `#`. */
export const namesRoll = (cell: string): boolean =>
  !!cell &&
  cell.length <= LONGEST_HEADER &&
  (ROLL_WORDS.test(fold(cell)) || !!splitDice(cell).dice) &&
  !/^[-–—?]$/.test(cell)

export const namesHitDice = (cell: string): boolean => /^(?:hd|hds|hitdice|hitdie)$/.test(headerWord(cell))

export const namesWeight = (cell: string): boolean =>
  /^(?:weights?|wt|chance|odds|frequency|freq|probability)$/.test(headerWord(cell))

/** A spreadsheet turns `1-3` into `3-Jan` or `Jan-03`. */
export function spanInDate(cell: string): Span | undefined {
  const [, before, word = '', after] = /^(?:(\d\d?)[-. ])?([a-z]{3})(?:[-. ](\d\d?))?$/i.exec(cell) ?? []
  const ends = [MONTHS.indexOf(word.toLowerCase()) + 1, Number(before ?? after ?? 0)]
  return ends.every(Boolean) ? { min: Math.min(...ends), max: Math.max(...ends) } : undefined
}

export const spanIn = (cell = ''): Span | undefined =>
  cell ? (readSpan(plainLabel(cell)) ?? spanInDate(cell)) : undefined

/** From a column for each end, of which the second may be empty. */
export function spanBetween(from: string, to = ''): Span | undefined {
  const [first, last] = [spanIn(from), spanIn(to)]
  if (!to) return first
  // A last 0 is the 10 on a d10.
  return first && last && readSpan(`${first.min} to ${last.max}`)
}

export const filled = ({ cells }: GridLine): string[] => cells.filter(Boolean)

/** A row that heads a table: it names a roll, above a cell that holds one. */
function headsRolls(line: GridLine, next: GridLine | undefined): boolean {
  const at = line.cells.findIndex(Boolean)
  const cell = line.cells[at] ?? ''
  return namesRoll(cell) && !spanIn(cell) && !!spanIn(next?.cells[at])
}

const headsWeights = (line: GridLine, next: GridLine | undefined): boolean =>
  filled(line).length > 1 && line.cells.some((cell, at) => namesWeight(cell) && weightIn(next?.cells[at]))

/** Takes title rows off the top: everything above a header that is known for one, or else rows of a single cell. */
function withoutPreamble(grid: Grid): Grid {
  const { lines } = grid
  const top = lines.slice(0, LONGEST_PREAMBLE)
  const wide = top.findIndex((line) => filled(line).length > 1 || spanIn(filled(line)[0]))
  const known = top.findIndex(
    (line, at) => line.cells.some(namesHitDice) || headsRolls(line, lines[at + 1]) || headsWeights(line, lines[at + 1]),
  )
  const dataAbove = top.slice(0, known).some((line) => spanIn(filled(line)[0]))
  const mostlyWide =
    lines.slice(wide, wide + 50).filter((line) => filled(line).length > 1).length >
    Math.min(lines.length - wide, 50) / 3
  const start = known >= 0 && !dataAbove ? known : mostlyWide ? wide : 0
  if (start <= 0) return grid
  const [title, ...rest] = lines.slice(0, start).map((line) => filled(line).join(' '))
  return {
    ...grid,
    lines: lines.slice(start),
    title: plainLabel(title?.replace(/^#+/, '') ?? ''),
    ownsTitle: true,
    notes: rest.join('\n'),
  }
}

/** One grid for each table in a stack of them. A header repeated at a page break starts none. */
export function* sectionsOf(grid: Grid): Steps<Grid[]> {
  const first = withoutPreamble(grid)
  const sections = [{ ...first, lines: [] as GridLine[] }]
  let { lines } = sections[0] as Grid
  for (const [at, line] of first.lines.entries()) {
    yield 0
    const next = first.lines[at + 1]
    const repeated =
      at > 0 &&
      line.cells.length > 1 &&
      lines[0]?.cells.length === line.cells.length &&
      line.cells.every((cell, column) => cell === lines[0]?.cells[column])
    if (lines.length > 1 && headsRolls(line, next)) {
      const column = line.cells.findIndex(Boolean)
      const last = lines.at(-1) as GridLine
      if (repeated && (spanIn(next?.cells[column])?.min ?? 0) > (spanIn(last.cells[column])?.max ?? Infinity)) continue
      const titled = filled(last).length === 1 && !spanIn(filled(last)[0])
      const title = titled ? { title: filled(lines.pop() as GridLine)[0], ownsTitle: true } : { title: grid.title }
      sections.push({ inDocument: grid.inDocument, ...title, lines: (lines = []) })
    } else if (repeated && line.cells.some(namesHitDice)) continue
    lines.push(line)
  }
  return sections.filter((section) => section.lines.length)
}
