import Papa from 'papaparse'
import { Refusal } from '#game/dice/refusal'
import type { Creature } from '#game/library/creature-schema'
import type { Table } from '#game/tables/schema'
import { describeSpan } from '#game/workshop/ranges'
import type { Bundle } from '#game/workshop/shelves'
import { asMarkdown } from './markup'
import {
  attacksCell,
  CREATURE_HEADERS,
  DETAILS_HEADER,
  DETAILS_MARK,
  hdCell,
  NOTES_MARK,
  TABLE_HEADERS,
} from './own-grid'

interface Row {
  cells: (string | number)[]
  details: object
}

function creatureRow(creature: Creature): Row {
  const { name, hd, type, number = '', description, notes, ...details } = creature
  return {
    cells: [name, hdCell(creature), type, number, attacksCell(creature.attacks), description, notes ?? ''],
    details: {
      ...details,
      hdIsMinimum: hd.length > 1 ? details.hdIsMinimum : undefined,
      notes: notes === '' ? notes : undefined,
    },
  }
}

/** The first row carries the details of the table itself. */
function tableRows(
  { name, dice, rows, notes, ...table }: Table,
  cellsOf: (row: Table['rows'][number], first: boolean) => Row['cells'],
): Row[] {
  return rows.map((row, index) => {
    const { min, max, text, ...details } = row
    return {
      cells: cellsOf(row, !index),
      details: { ...details, ...(!index && { table: { ...table, notes: notes === '' ? notes : undefined } }) },
    }
  })
}

const detailsText = (details: object): string => JSON.stringify(details).replace(/^\{\}$/, '')

/** With a byte order mark, so that a spreadsheet reads the accents, and with no cell that it would run as a formula. */
export function writeCsv({ creatures, tables }: Bundle): string {
  if (creatures.length && tables.length)
    throw new Refusal('A CSV file holds either creatures or tables. Export them one kind at a time.')
  const rows = [
    ...creatures.map(creatureRow),
    ...tables.flatMap((table) =>
      tableRows(table, ({ min, max, text }, first) => [
        table.name,
        table.dice,
        min,
        max,
        text,
        (first && table.notes) || '',
      ]),
    ),
  ]
  const fields = [...(tables.length ? TABLE_HEADERS : CREATURE_HEADERS), DETAILS_HEADER]
  const data = rows.map(({ cells, details }) => [...cells, detailsText(details)])
  return `\uFEFF${Papa.unparse({ fields, data }, { escapeFormulae: /^(?:[=+\-@']|\s)/, quotes: (cell) => /[;\t]/.test(`${cell}`) })}\r\n`
}

function pipeTable(headers: string[], rows: Row[]): string {
  const line = (cells: Row['cells'], last = ''): string =>
    `| ${cells.map((cell) => asMarkdown(`${cell}`)).join(' | ')}${last} |`
  const comment = (details: object): string => {
    const json = detailsText(details).replace(
      /[<>|\u2028\u2029]/g,
      (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`,
    )
    return json && ` ${DETAILS_MARK}${json} -->`
  }
  return [
    line(headers),
    line(headers.map(() => '---')),
    ...rows.map(({ cells, details }) => line(cells, comment(details))),
  ].join('\n')
}

export function writeMarkdown({ creatures, tables }: Bundle): string {
  const parts = tables.flatMap((table) => [
    `## ${asMarkdown(table.name)}`,
    ...(table.notes ? [`${asMarkdown(table.notes)} ${NOTES_MARK}`] : []),
    pipeTable(
      [table.dice, 'Result'],
      tableRows(table, (row) => [describeSpan(row), row.text]),
    ),
  ])
  if (creatures.length) parts.push('## Creatures', pipeTable(CREATURE_HEADERS, creatures.map(creatureRow)))
  return `${parts.join('\n\n')}\n`
}
