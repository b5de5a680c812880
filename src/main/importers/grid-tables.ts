import { fold } from '#game/core/text'
import type { ColumnRole } from '#game/workshop/columns'
import { describeSpan, type Span } from '#game/workshop/ranges'
import { quoted, type Find, type Findings, type Steps } from './findings'
import { headerWord, namesRoll, spanBetween, spanInDate, type Grid, type GridLine } from './grid'
import { plainLabel } from './markup'
import { PLAIN_HEADER } from './roles'
import { buildTable, splitDice, type DraftRow, type DraftTable } from './table-builder'
import { addWeighted, wholeWeights } from './weights'

/** The columns of one table, or of one half of it. */
interface Strip {
  roll?: number
  results: number[]
}

const LOOKED_UP_BY =
  /level|lvl|hd$|hitdice|score|rank|^(?:str|dex|con|int|wis|psy|cha|xp|ac|cr|tier|day|turn|round|step)$/
const isBlank = (cell: string): boolean => /^[-–—]?$/.test(cell)

/** Each roll column goes with the results that follow it, or with those before it if it comes last. */
function stripsOf(roles: ColumnRole[]): Strip[] {
  const strips: Strip[] = []
  const leading: number[] = []
  let results = leading
  let roll: number | undefined
  for (const [column, role] of roles.entries())
    if (role === 'roll') {
      if (results.length || results === leading) results = []
      strips.push({ roll: (roll = column), results })
    } else if (role === 'result') results.push(column)
    else if (role === 'table') strips.push({ roll, results: [column] })
  const first = strips.find((strip) => strip.roll !== undefined)
  if (first) first.results = [...leading, ...first.results]
  return [...(first ? [] : [{ results: leading }]), ...strips].filter((strip) => strip.results.length)
}

function nameOf(grid: Grid, headers: string[], strip: Strip, alone: boolean): string | undefined {
  const title = grid.title && splitDice(grid.title).rest
  const rollHeader = headers[strip.roll ?? -1] ?? ''
  const header = strip.results.length === 1 ? splitDice(headers[strip.results[0] ?? 0] ?? '').rest : ''
  if (PLAIN_HEADER.test(headerWord(header)))
    return title || (/^(?:results?|text)$/i.test(header) ? '' : header) || undefined
  if (rollHeader && !namesRoll(rollHeader) && !LOOKED_UP_BY.test(headerWord(rollHeader)))
    return `${rollHeader} ${header}`
  if (!title || !grid.ownsTitle || !alone || fold(header).startsWith(fold(title).replace(/s$/, ''))) return header
  return grid.inDocument || fold(title).includes(fold(header)) ? title : header
}

/** Why a table in a document may be there to look things up in. */
function whyNotRolled(table: DraftTable, rollHeader: string | undefined): string | undefined {
  if (table.dice || (rollHeader && namesRoll(rollHeader))) return undefined
  if (rollHeader === undefined) return table.rows[0]?.weight ? undefined : 'It has no column of rolls.'
  const byFigure = LOOKED_UP_BY.test(headerWord(rollHeader)) || (table.rows[0]?.span?.min ?? 0) > 3
  const ofFigures = table.rows.every(({ text }) => !/\p{L}{2}/u.test(text))
  return byFigure || ofFigures ? 'It names no die, and looks like a table to look things up in.' : undefined
}

function readRoll(
  table: DraftTable,
  { cells, number: line }: GridLine,
  column: number,
  upTo: boolean,
): Span | undefined {
  const cell = cells[column] ?? ''
  const span = spanBetween(cell, upTo ? cells[column + 1] : '')
  if (span && spanInDate(cell))
    table.doubts.push({
      line,
      text: `${quoted(cell)} looks like a range that became a date. It is read as ${describeSpan(span)}.`,
    })
  return span
}

function addRow(
  table: DraftTable,
  line: GridLine,
  { roll, results }: Strip,
  roles: ColumnRole[],
  weightColumn: number,
): void {
  const doubt = (text: string): void => void table.doubts.push({ line: line.number, text })
  const cells = results.map((column) => line.cells[column] ?? '')
  const text = cells.slice(0, cells.findLastIndex(Boolean) + 1).join(' | ')
  const row: DraftRow = { line: line.number, text }
  if (roll !== undefined) {
    const written = line.cells[roll] ?? ''
    const above = table.rows.at(-1)
    row.span = readRoll(table, line, roll, roles[roll + 1] === 'to')
    if (isBlank(written) && (written || !text)) return
    if (!written && above) {
      above.text += ` ${text}`
      return doubt(`${quoted(text)} has no roll, so it is joined to the row above.`)
    }
    if (!row.span)
      return doubt(
        `Left out ${quoted(`${written} ${text}`.trim())}: ${written ? `${quoted(written)} is not a roll` : 'it has no roll'}.`,
      )
    if (!text) return doubt(`Left out roll ${describeSpan(row.span)}: it has no result.`)
  } else if (!text) return
  else if (weightColumn >= 0) return addWeighted(table, row, line.cells[weightColumn] ?? '')
  table.rows.push(row)
}

/** Tables side by side, in halves, as columns, or grouped by a column. */
export function* readGridTables(findings: Findings, grid: Grid, roles: ColumnRole[], headed: boolean): Steps<Find[]> {
  const headers = headed ? (grid.lines[0]?.cells ?? []).map(plainLabel) : []
  const [groupColumn, diceColumn, weightColumn] = [
    roles.indexOf('group'),
    roles.indexOf('dice'),
    roles.indexOf('weight'),
  ]
  const read: { table: DraftTable; strip: Strip; group: string }[] = []
  for (const strip of stripsOf(roles)) {
    const groups = new Map<string, DraftTable>()
    let group = ''
    for (const line of grid.lines.slice(headed ? 1 : 0)) {
      group = line.cells[groupColumn] || group
      const table = groups.get(group) ?? { name: group, line: line.number, rows: [], doubts: [] }
      groups.set(group, table)
      table.dice ??= splitDice(line.cells[diceColumn] ?? '').dice
      addRow(table, line, strip, roles, weightColumn)
      yield line.number
    }
    for (const [group, table] of groups) {
      const half = read.at(-1)
      const carriesOn =
        half?.group === group &&
        half.strip.results !== strip.results &&
        (table.rows[0]?.span?.min ?? -Infinity) > (half.table.rows.at(-1)?.span?.max ?? Infinity)
      const alternates =
        half?.group === group &&
        table.rows[0]?.span?.min === (half.table.rows[0]?.span?.max ?? NaN) + 1 &&
        half.strip.results !== strip.results
      if (half && (carriesOn || alternates))
        half.table = {
          ...half.table,
          rows: half.table.rows.concat(table.rows),
          doubts: half.table.doubts.concat(table.doubts),
        }
      else read.push({ table, strip, group })
    }
  }
  return read.flatMap(({ table, strip, group }) => {
    if (!table.rows.length) {
      for (const doubt of table.doubts) findings.doubts.push(doubt)
      return []
    }
    const rollHeader = strip.roll === undefined ? undefined : (headers[strip.roll] ?? '')
    const columnNames = strip.results.map((column) => headers[column] ?? '')
    const dice = [rollHeader, columnNames[0], group, grid.ownsTitle && grid.title].map(
      (text) => splitDice(text || '').dice,
    )
    table.dice ??= dice.find(Boolean)
    table.name = splitDice(group).rest || (nameOf(grid, headers, strip, read.length === 1) ?? findings.name)
    table.notes = [grid.notes, columnNames.length > 1 && headed && `Columns: ${columnNames.join(' | ')}`]
      .filter(Boolean)
      .join('\n')
    wholeWeights(table.rows)
    return [{ ...buildTable(table), tentative: grid.inDocument ? whyNotRolled(table, rollHeader) : undefined }]
  })
}
