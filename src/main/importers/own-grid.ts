import { z } from 'zod'
import type { Creature } from '#game/library/creature-schema'
import { countOf } from '#game/library/stats'
import type { TableRow } from '#game/tables/schema'

import { readAttacks } from './attacks'
import { quoted, type Find, type Findings, type Steps } from './findings'
import { headerWord, namesHitDice, spanBetween, type Grid, type GridLine } from './grid'
import { readHitDice } from './hit-dice'
import { parseJson } from './json'

// Our exports show what a person would edit. The rest goes beside each row as JSON, in a last column or a comment.
export const DETAILS_HEADER = 'Petal Screen details'
export const DETAILS_MARK = '<!-- petal-screen '
export const NOTES_MARK = '<!-- petal-screen notes -->'

export const CREATURE_HEADERS = ['Name', 'HD', 'Type', 'Number', 'Attacks', 'Description', 'Notes']
export const TABLE_HEADERS = ['Table', 'Dice', 'From', 'To', 'Result', 'Notes']

const PREAMBLE = 12

/** Commas, since a spreadsheet would take `2/4/6` for a date. */
export const hdCell = ({ hd, hdIsMinimum }: Creature): string =>
  hd.join(', ') + (hdIsMinimum && hd.length === 1 ? '+' : '')

export const attacksCell = (attacks: Creature['attacks']): string =>
  attacks
    .map(
      (attack) =>
        `${countOf(attack, 1) > 1 ? `${countOf(attack, 1)} × ` : ''}${attack.name}${attack.damage ? ` (${attack.damage})` : ''}`,
    )
    .join(', ')

export const namesDetails = (text: string): boolean => text.toLowerCase().includes(DETAILS_HEADER.toLowerCase())

const headerAt = ({ lines }: Grid): number =>
  lines.slice(0, PREAMBLE).findIndex(({ cells }) => cells.some(namesDetails))

export const isOwnGrid = (grid: Grid): boolean => headerAt(grid) >= 0 || grid.lines.some(({ details }) => details)

const detailsSchema = z.looseObject({
  table: z.looseObject({}).optional(),
  attacks: z.array(z.looseObject({ name: z.string() })).optional(),
})

interface OwnRow {
  line: number
  cell(header: string): string
  details: z.infer<typeof detailsSchema>
}

function rowsOf(findings: Findings, grid: Grid, headers: string[], lines: GridLine[]): OwnRow[] {
  const columns = new Map(headers.map((header, at) => [headerWord(header), at]))
  const detailsColumn = headers.findIndex(namesDetails)
  return lines.map(({ number: line, cells, details = cells[detailsColumn] }) => {
    const read = detailsSchema.safeParse(details?.trim() ? parseJson(details)?.value : {}).data
    if (!read)
      findings.doubts.push({ line, text: 'The details of this row are damaged, so only its other cells are read.' })
    // An apostrophe keeps a spreadsheet from running a cell as a formula, and marks leading space as meant.
    const unguarded = (cell = ''): string =>
      grid.inDocument ? cell : cell.trimStart().replace(/^'(?=\s*[=+\-@']|\s)/, '')
    return { line, details: read ?? {}, cell: (header) => unguarded(cells[columns.get(header) ?? -1]) }
  })
}

function creatureOf(findings: Findings, { line, cell, details }: OwnRow): void {
  const hitDice = readHitDice(cell('hd'))
  if (!hitDice)
    return void findings.doubts.push({
      line,
      text: `Left out ${quoted(cell('name'))}: ${quoted(cell('hd'))} is not Hit Dice from 1 to 100.`,
    })
  const unchanged = details.attacks && attacksCell(details.attacks) === cell('attacks')
  // An attack that keeps its name keeps its effects.
  const attacks = unchanged
    ? details.attacks
    : readAttacks(cell('attacks'), '').map((attack) => {
        const { count, damage, ...kept } = details.attacks?.find(({ name }) => name === attack.name) ?? { name: '' }
        return { ...kept, ...attack }
      })
  const draft = {
    ...details,
    ...hitDice,
    name: cell('name'),
    type: cell('type').trim().toLowerCase() || 'beast',
    description: cell('description'),
    attacks: attacks?.length ? attacks : undefined,
    ...(cell('number') && { number: cell('number') }),
    ...(cell('notes') && { notes: cell('notes') }),
  }
  findings.finds.push({ shelf: 'creatures', draft, line, doubts: [], exact: true })
}

/** Reads back what `writeCsv` and `writeMarkdown` wrote, with any changes made to it since. */
export function* readOwnGrid(findings: Findings, grid: Grid): Steps {
  const [top, ...lines] = grid.lines
    .slice(Math.max(0, headerAt(grid)))
    .filter(({ cells }) => cells.some((cell) => cell.trim()))
  const headers = top?.cells ?? []
  const ofCreatures = headers.some(namesHitDice)
  const inDocument = grid.inDocument && !ofCreatures
  const tables = new Map<string, Find & { draft: { rows: Partial<TableRow>[] } }>()
  for (const row of rowsOf(findings, grid, inDocument ? ['from', 'result'] : headers, lines)) {
    yield row.line
    if (ofCreatures) {
      creatureOf(findings, row)
      continue
    }
    const {
      line,
      cell,
      details: { table: about, ...more },
    } = row
    const name = (inDocument ? grid.title : cell('table').trim()) || findings.name
    let table = tables.get(name)
    if (!table || (about && table.draft.id)) {
      table = {
        shelf: 'tables',
        line,
        doubts: [],
        exact: true,
        draft: { name, dice: inDocument ? headers[0] : cell('dice'), rows: [] },
      }
      tables.set(name, table)
      findings.finds.push(table)
    }
    const notes = inDocument ? grid.notes : cell('notes')
    Object.assign(table.draft, about, notes && { notes })
    const span = spanBetween(cell('from'), cell('to'))
    if (span) table.draft.rows.push({ ...more, ...span, text: cell('result') })
    else table.doubts.push({ line, text: `Left out ${quoted(cell('result'))}: ${quoted(cell('from'))} is not a roll.` })
  }
}
