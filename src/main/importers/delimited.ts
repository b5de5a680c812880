import Papa from 'papaparse'
import type { Findings, Steps } from './findings'
import { namesHitDice, namesRoll, spanIn, type Grid, type GridLine } from './grid'
import { DETAILS_HEADER } from './own-grid'

const SEPARATORS = ['\t', ';', '|', ',']
const BEFORE_DETAILS = new RegExp(`^.{0,500}([,;\t]) ?"?${DETAILS_HEADER}`, 'i')
const SAMPLE_CHARACTERS = 100_000
const SAMPLE_ROWS = 60
const CHARACTERS_AT_A_TIME = 50_000

/** How well a separator cuts the opening lines into columns, from 0 to 1. */
function fit(sample: string, delimiter: string, isSpreadsheet: boolean): number {
  const rows = Papa.parse<string[]>(sample, {
    delimiter,
    preview: SAMPLE_ROWS * 4,
    skipEmptyLines: 'greedy',
  }).data.slice(0, SAMPLE_ROWS)
  const start = rows.findIndex((cells) => cells.length > 1)
  const body = rows.slice(start)
  const cut = body.filter((cells) => cells.length > 1)
  if (start < 0 || cut.length < rows.length / 3) return 0
  const share = (test: (cells: string[]) => unknown): number => body.filter(test).length / body.length
  const even = Math.max(...cut.map(({ length }) => share((cells) => cells.length === length)))
  const rolled = share((cells) => cells.length > 1 && spanIn(cells[0]?.trim()))
  const headed = cut
    .slice(0, 5)
    .some(
      (cells) =>
        cells.some((cell) => namesHitDice(cell.trim())) || (/^\S+$/.test(cells[0] ?? '') && namesRoll(cells[0] ?? '')),
    )
  if (rolled >= 0.6 || (headed && even >= 0.6)) return 1 + Math.max(rolled, even)
  // Sentences have commas too, but with a space after them.
  const isProse = delimiter !== '\t' && share((cells) => cells[1]?.startsWith(' ')) >= cut.length / body.length / 2
  const isBulleted = share((cells) => /^\s*[-*•◦▪]?\s*$/.test(cells[0] ?? '')) > 0.8 && !isSpreadsheet
  return isBulleted ||
    (isProse && (!isSpreadsheet || even < 1)) ||
    even < (isSpreadsheet ? 0.5 : 0.9) ||
    body.length < 2
    ? 0
    : even
}

/** The separator of a CSV or TSV file or of cells pasted from a spreadsheet, or nothing for other text. */
export function separatorOf(text: string, isSpreadsheet: boolean): string | undefined {
  const declared = /^"?sep=(.)"?\n/.exec(text)?.[1] ?? BEFORE_DETAILS.exec(text)?.[1]
  if (declared) return declared
  const sample = text.slice(0, SAMPLE_CHARACTERS)
  const fits = SEPARATORS.map((separator) => fit(sample, separator, isSpreadsheet))
  const best = Math.max(...fits)
  return best ? SEPARATORS[fits.indexOf(best)] : undefined
}

/** Without a separator, each row is one cell. */
export function* readDelimited(findings: Findings, text: string, delimiter = '\0'): Steps<Grid> {
  const lines: GridLine[] = []
  let number = 1
  let cursor = 0

  /** Reads whole rows from `start` until it is time to pause, and says whether any may be left. */
  function readFrom(start: number): boolean {
    let paused = false
    Papa.parse<string[]>(text.slice(start), {
      delimiter,
      newline: '\n',
      // The fast mode would split all the rest of the text at every turn.
      fastMode: false,
      step({ data: cells, errors, meta }, parser) {
        if (errors.length)
          findings.doubts.push({
            line: number,
            text: 'A quotation mark here is not closed, so some cells may have run together.',
          })
        if (number > 1 || !cells[0]?.startsWith('sep=')) lines.push({ number, cells })
        for (; cursor < start + meta.cursor; cursor++) if (text[cursor] === '\n') number++
        paused = meta.cursor > CHARACTERS_AT_A_TIME
        if (paused) parser.abort()
      },
    })
    return paused
  }

  while (readFrom(cursor)) yield 0
  return { lines }
}
