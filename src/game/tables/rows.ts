import type { Dice } from '../dice/dice'
import { MAX_DICE } from '../dice/notation'
import { Refusal } from '../dice/refusal'
import { roll } from '../dice/roll'
import type { Table, TableRow } from './schema'

export const MAX_TRIES = 20

export interface TableRoll {
  total: number
  row: TableRow
}

export const describeTotals = ({ min, max }: TableRow): string => (min === max ? `${min}` : `${min}–${max}`)

/** The lowest and highest totals that have a row. */
export const endsOf = ({ rows }: Table): [number, number] => [
  rows.reduce((least, { min }) => Math.min(least, min), Infinity),
  rows.reduce((most, { max }) => Math.max(most, max), -Infinity),
]

function findRow(table: Table, total: number): TableRow | undefined {
  const [least, most] = table.openEnded ? endsOf(table) : [total, total]
  const read = Math.min(most, Math.max(least, total))
  return table.rows.find(({ min, max }) => min <= read && read <= max)
}

export function lookUp(table: Table, total: number): TableRoll {
  const row = findRow(table, total)
  if (row) return { total, row }
  const [least, most] = endsOf(table)
  const reason = least < total && total < most ? 'its rows skip that total' : `it runs from ${least} to ${most}`
  throw new Refusal(`${table.name} has no row ${total}: ${reason}.`)
}

/** A total with no row is rerolled, since clamping would make the last row the usual one when deep. */
export function rollTable(dice: Dice, table: Table, depth = 1): TableRoll {
  const times = table.perDepth ? depth : 1
  if (times > MAX_DICE) throw new Refusal('A roll can have at most 1,000 dice.')
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    let total = 0
    for (let left = times; left > 0; left--) total += roll(dice, table.dice)
    const row = findRow(table, total)
    if (row) return { total, row }
  }
  return lookUp(table, endsOf(table)[1])
}

/** The one more roll that a "roll again" row calls for. */
export function followUp(dice: Dice, table: Table, row: TableRow): TableRow | undefined {
  for (let tries = 0; row.rollAgain && tries < MAX_TRIES; tries++) {
    const next = rollTable(dice, table).row
    if (!next.rollAgain) return next
  }
  return undefined
}

/** A row's cells count only while its text names them all, so that rewriting it in a copy of the table takes effect. */
export const cellsOf = ({ cells, text }: TableRow): string[] | undefined =>
  cells?.every((cell) => text.includes(cell)) ? cells : undefined
