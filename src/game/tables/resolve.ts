import { pick, type Dice } from '../dice/dice'
import { MAX_DICE } from '../dice/notation'
import { Refusal } from '../dice/refusal'
import { roll } from '../dice/roll'
import type { RowResult, Table, TableRow } from './schema'

const MAX_NESTING = 20
const MAX_TRIES = 20

export interface TableRoll {
  total: number
  row: TableRow
}

const findRow = (table: Table, total: number): TableRow | undefined =>
  table.rows.find(({ min, max }) => min <= total && total <= max)

export function lookUp(table: Table, total: number): TableRoll {
  const row = findRow(table, total)
  if (row) return { total, row }
  throw new Refusal(
    `${table.name} has no row ${total}: it runs from ${table.rows[0]?.min} to ${table.rows.at(-1)?.max}.`,
  )
}

/** A total past the table's end is rerolled, since clamping would make the last row the usual one when deep. */
export function rollTable(dice: Dice, table: Table, depth = 1): TableRoll {
  const times = table.perDepth ? depth : 1
  if (times > MAX_DICE) throw new Refusal('A roll can have at most 1,000 dice.')
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    let total = 0
    for (let left = times; left > 0; left--) total += roll(dice, table.dice)
    const row = findRow(table, total)
    if (row) return { total, row }
  }
  return lookUp(table, Math.max(...table.rows.map(({ max }) => max)))
}

/** The row's text, with the one follow-up that a "roll again" row calls for. */
export function readRow(dice: Dice, table: Table, row: TableRow): string {
  if (!row.rollAgain) return row.text
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    const next = rollTable(dice, table).row
    if (!next.rollAgain) return `${row.text}, then: ${next.text}`
  }
  return row.text
}

export type FinalResult = Exclude<RowResult, { table: string }>

/** Chooses among a row's results and follows links to other tables. A row with none is its own text. */
export function settleRow(dice: Dice, tableOf: (id: string) => Table, first: TableRow): FinalResult {
  let row = first
  for (let nesting = 0; nesting <= MAX_NESTING; nesting++) {
    if (!row.results) return { scene: row.text }
    const result = pick(dice, row.results)
    if (!('table' in result)) return result
    row = rollTable(dice, tableOf(result.table)).row
  }
  throw new Refusal('Tables can be nested at most 20 deep.')
}
