import { isRollable } from '#game/dice/notation'
import type { Table, TableRow } from '#game/tables/schema'
import { flatDie, nextTotal, spansByWeight, spreadOver } from '#game/workshop/ranges'

type Layout = Pick<Table, 'dice' | 'rows'>

const MOST_BLANK_ROWS = 100

export const weightOf = ({ min, max }: TableRow): number => max - min + 1

/** Lays the rows end to end on one die, each as wide as it was. */
export function byWeight(rows: TableRow[]): Layout {
  const { dice, spans } = spansByWeight(rows.map(weightOf))
  return { dice, rows: rows.map((row, at) => ({ ...row, ...spans[at] })) }
}

export function spreadEvenly({ dice, rows }: Layout): Layout | undefined {
  const spans = spreadOver(dice, rows.length)
  return spans && { dice, rows: rows.map((row, at) => ({ ...row, ...spans[at] })) }
}

/** A table with nothing in it yet gets a row for each total of its new dice. */
export function withDice({ rows }: Layout, dice: string): Layout {
  if (!isRollable(dice) || rows.some(({ text }) => text)) return { dice, rows }
  const blanks: TableRow[] = []
  for (let total = nextTotal(dice, -Infinity); total !== undefined; total = nextTotal(dice, total + 1))
    if (blanks.push({ min: total, max: total, text: '' }) > MOST_BLANK_ROWS) return { dice, rows }
  return { dice, rows: blanks }
}

/** Fills rows from `start`, adding more at the end as needed. A single die that was full grows to fit. */
export function withTexts({ dice, rows: before }: Layout, start: number, texts: string[]): Layout {
  const rows = [...before]
  let high = rows.reduce((most, { max }) => Math.max(most, max), -Infinity)
  for (const [offset, text] of texts.entries()) {
    const row = rows[start + offset]
    if (row) {
      // What a book's row led to goes with the words that said so.
      const { results, cells, ...kept } = row
      rows[start + offset] = text === row.text ? row : { ...kept, text }
      continue
    }
    if (dice === flatDie(high)) dice = flatDie(high + 1)
    high = nextTotal(dice, high + 1) ?? high + 1
    rows.push({ min: high, max: high, text })
  }
  return { dice, rows }
}
