import { pick, type Dice } from '../dice/dice'
import { Refusal } from '../dice/refusal'
import { followUp, rollTable } from './rows'
import type { RowResult, Table, TableRow } from './schema'
import { MAX_NESTING } from './tell'

/** The text of a row that has no links, with its follow-up. */
export function readRow(dice: Dice, table: Table, row: TableRow): string {
  const next = followUp(dice, table, row)
  return next ? `${row.text}, then: ${next.text}` : row.text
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
