import type { GridLine } from './grid'
import { unwrapped, fromMarkdown } from './markup'
import { DETAILS_MARK } from './own-grid'

const isRule = (line = ''): boolean => line.includes('-') && line.includes('|') && /^[\s|:+-]+$/.test(line)

export const hasPipeTable = (lines: string[]): boolean => lines.some((line) => isRule(line))

/** A bar splits cells unless it is escaped or inside an Obsidian link. */
function cellsOf(line: string): string[] {
  const cells = ['']
  for (const [part] of line.trim().matchAll(/\\.|\[\[[^[\]]{1,200}\]\]|[^\\|[]+|./g))
    if (part === '|') cells.push('')
    else cells[cells.length - 1] += part
  return cells.slice(cells[0] ? 0 : 1, cells.at(-1) ? undefined : -1)
}

function readLine(text: string, number: number): GridLine {
  const opens = text.lastIndexOf(DETAILS_MARK)
  const closes = opens < 0 ? -1 : text.indexOf('-->', opens)
  const visible = closes < 0 ? text : text.slice(0, opens) + text.slice(closes + 3)
  const cells = cellsOf(visible).map((cell) => fromMarkdown(unwrapped(cell.trim())))
  return { number, cells, ...(closes >= 0 && { details: text.slice(opens + DETAILS_MARK.length, closes) }) }
}

/** Whether a Markdown table starts at this line, with or without the rule under its header. */
export const startsPipeTable = (lines: string[], at: number): boolean =>
  !!lines[at]?.includes('|') &&
  (isRule(lines[at + 1]) || [at, at + 1].every((each) => /^\s*\|.*\|/.test(lines[each] ?? '')))

export function* readPipeTable(lines: string[], start: number): Generator<number, { rows: GridLine[]; end: number }> {
  const rows: GridLine[] = []
  let end = start
  for (; lines[end]?.includes('|'); end++) {
    const line = lines[end] ?? ''
    if (!isRule(line)) rows.push(readLine(line, end + 1))
    yield end
  }
  return { rows, end }
}
