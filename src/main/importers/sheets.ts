import type { ColumnChoice, ColumnRole } from '#game/workshop/columns'
import { addCreature } from './creature-builder'
import { cut, quoted, type Findings, type Steps } from './findings'
import { filled, namesHitDice, sectionsOf, type Grid, type GridLine } from './grid'
import { readGridTables } from './grid-tables'
import { plainLabel } from './markup'
import { isOwnGrid, readOwnGrid } from './own-grid'
import { guessRoles } from './roles'

/** How the referee says that sheets are to be read, by their number in the file. */
export type Choices = Record<number, Partial<ColumnChoice>>

/** Sheets no wider than this keep the work of reading them in step with their size. */
const MOST_COLUMNS = 200
const SAMPLES_SHOWN = 3

function* readCreatures(findings: Findings, grid: Grid, { roles, headed }: ColumnChoice, sheet: number): Steps {
  const headers = headed ? (grid.lines[0]?.cells ?? []).map(plainLabel) : []
  for (const { number: line, cells } of grid.lines.slice(headed ? 1 : 0)) {
    const written: Partial<Record<ColumnRole, string>> = {}
    const original: string[] = []
    for (const [column, cell] of cells.entries()) {
      const role = roles[column] ?? 'notes'
      if (/^[-–—]?$/.test(cell) || role === 'skip') continue
      written[role] = written[role] ? `${written[role]}, ${cell}` : cell
      if (role !== 'name' && role !== 'description')
        original.push(headers[column] ? `${cut(headers[column], 80)}: ${cell}` : cell)
    }
    const name = plainLabel(roles.includes('name') ? (written.name ?? '') : (grid.title ?? ''))
    const find = addCreature(findings, { ...written, line, name, hd: written.hd ?? '', original: original.join('; ') })
    if (find) find.sheet = sheet
    yield line
  }
}

/** A stat block runs down the page, with `Hit Dice` at the head of a row. */
function turnedUpright(grid: Grid): Grid {
  const { lines } = grid
  const runsDown = lines.length <= MOST_COLUMNS && lines.slice(1).some(({ cells }) => namesHitDice(cells[0] ?? ''))
  if (!runsDown || lines[0]?.cells.some(namesHitDice)) return grid
  const width = Math.max(...lines.map(({ cells }) => cells.length))
  const number = lines[0]?.number ?? 1
  return {
    ...grid,
    lines: Array.from({ length: width }, (_, at) => ({
      number,
      cells: lines.map(({ cells }) => cells[at] ?? ''),
    })).filter((line) => filled(line).length),
  }
}

function* readSection(findings: Findings, grid: Grid, choices: Choices): Steps {
  const line = grid.lines[0]?.number
  const title = grid.title ?? findings.name
  const width = grid.lines.reduce((most, { cells }) => Math.max(most, cells.findLastIndex(Boolean) + 1), 0)
  if (width > MOST_COLUMNS)
    return void findings.doubts.push({
      line,
      text: `Left out ${quoted(title)}: a sheet can have at most ${MOST_COLUMNS} columns.`,
    })

  const sheet = findings.sheets.length
  const chosen = choices[sheet]
  const guess = guessRoles(grid, width, chosen?.headed)
  const { headed } = guess
  const roles = guess.roles.map((role, at) => (chosen?.roles ? (chosen.roles[at] ?? 'notes') : role))
  const ofCreatures = roles.includes('hd') && (roles.includes('name') || (!!grid.title && grid.lines.length === 2))
  const ofTables = roles.includes('result') || roles.includes('table')
  const question =
    ofCreatures || ofTables
      ? undefined
      : (guess.question ?? 'Which column holds the result? Or, for creatures, which the name and which the Hit Dice?')
  const samples = grid.lines
    .slice(0, SAMPLES_SHOWN + 1)
    .map(({ cells }) => roles.map((_, at) => cut(cells[at] ?? '', 40)))
  findings.sheets.push({ title: cut(title, 80), line, roles, headed, samples, question })

  if (ofCreatures) yield* readCreatures(findings, grid, { roles, headed }, sheet)
  if (ofTables || (ofCreatures && roles.includes('roll'))) {
    // Creatures listed against a roll are an encounter table too.
    const asResults = roles.map((role) => (ofCreatures && role === 'name' ? 'result' : role))
    const finds = yield* readGridTables(findings, grid, asResults, headed)
    for (const find of finds) findings.finds.push({ ...find, sheet, ...(chosen && { tentative: undefined }) })
    if (!finds.length) findings.doubts.push({ line, text: `${quoted(title)} has no rows to import.` })
  }
}

export function* readGrid(findings: Findings, grid: Grid, choices: Choices): Steps {
  if (isOwnGrid(grid)) return yield* readOwnGrid(findings, grid)
  const lines: GridLine[] = []
  for (const line of grid.lines) {
    const cells = line.cells.map((cell) => cell.trim())
    if (cells.some(Boolean)) lines.push({ ...line, cells })
    yield 0
  }
  for (const section of yield* sectionsOf(turnedUpright({ ...grid, lines })))
    yield* readSection(findings, section, choices)
}
