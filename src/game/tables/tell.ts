import { pick, type Dice } from '../dice/dice'
import { isRollable } from '../dice/notation'
import { Refusal } from '../dice/refusal'
import { roll } from '../dice/roll'
import { hasLinks, textParts } from './links'
import { cellsOf, followUp, lookUp, rollTable } from './rows'
import type { Met, RowResult, Table, TableRow } from './schema'

export const MAX_NESTING = 20
/** Nesting alone would let a row with two links call for a million rolls. */
const MAX_ROLLS = 1000

/** Where links lead. Each refuses an id that it does not know. */
export interface Shelf {
  table(id: string): Table
  creature(id: string): { name: string }
}

export interface Told {
  text: string
  creatures: Met[]
}

interface Telling {
  dice: Dice
  shelf: Shelf
  creatures: Met[]
  /** The tables being read, outermost first. */
  trail: Table[]
  rolls: number
}

function unlessMissing<Entry>(find: (id: string) => Entry, id: string): Entry | undefined {
  try {
    // An inherited key such as `constructor` is no entry.
    return id in Object.prototype ? undefined : find(id)
  } catch (error) {
    if (error instanceof Refusal) return undefined
    throw error
  }
}

function refuseRunaway(trail: Table[], limit: string): never {
  const again = trail.findIndex((table, index) => trail.indexOf(table) < index)
  const looped = trail[again]
  if (!looped) throw new Refusal(limit)
  const loop = trail.slice(trail.indexOf(looped), again + 1).map(({ name }) => name)
  throw new Refusal(`These tables go round in a loop: ${loop.join(' → ')}. ${limit}`)
}

function tellNested(telling: Telling, id: string): string {
  const table = unlessMissing(telling.shelf.table, id)
  if (!table) return id
  const { trail, dice } = telling
  trail.push(table)
  if (trail.length > MAX_NESTING) refuseRunaway(trail, 'Tables can be nested at most 20 deep.')
  if (++telling.rolls > MAX_ROLLS) refuseRunaway(trail, 'One result can roll on at most 1,000 tables.')
  const text = tellWhole(telling, table, rollTable(dice, table).row)
  trail.pop()
  return text
}

function tellCreature({ shelf, creatures }: Telling, result: Met): string {
  const creature = unlessMissing(shelf.creature, result.creature)
  if (creature && (result.count ?? 1) > 0) creatures.push(result)
  return creature?.name ?? result.creature
}

function tellResult(telling: Telling, result: RowResult): string {
  if ('scene' in result) return result.scene
  if ('table' in result) return tellNested(telling, result.table)
  if (!result.number) return tellCreature(telling, result)
  const count = Math.max(1, roll(telling.dice, result.number))
  return `${count} ${tellCreature(telling, { ...result, count })}`
}

function tellText(telling: Telling, text: string): string {
  let told = ''
  /** How many, if a number is the last thing said. */
  let many: Pick<Met, 'number' | 'count'> = {}
  for (const part of textParts(text)) {
    const before = many
    many = {}
    if (part.kind === 'words') {
      const [, digits] = /(?:^|[\s(])(\d{1,4}) *$/.exec(part.words.slice(-12)) ?? []
      many = digits ? { number: digits, count: Number(digits) } : part.words.trim() ? {} : before
      told += part.words
    } else if (part.kind === 'dice') {
      if (isRollable(part.notation)) many = { number: part.notation, count: roll(telling.dice, part.notation) }
      told += many.count ?? part.notation
    } else if (part.kind === 'table') told += tellNested(telling, part.id)
    else {
      const name = tellCreature(telling, { creature: part.id, ...before })
      told += (before.count === 1 ? part.one : undefined) ?? part.words ?? name
    }
  }
  return told
}

function tellOne(telling: Telling, { columns }: Table, row: TableRow): string {
  if (row.results && !hasLinks(row.text)) return tellResult(telling, pick(telling.dice, row.results))
  const cells = cellsOf(row)
  if (!columns || !cells) return tellText(telling, row.text)
  const face = telling.dice(columns.die)
  return cells[columns.heads.findIndex(({ faces }) => faces.includes(face))] ?? row.text
}

function tellWhole(telling: Telling, table: Table, row: TableRow): string {
  const text = tellOne(telling, table, row)
  const next = followUp(telling.dice, table, row)
  return next ? `${text}, then: ${tellOne(telling, table, next)}` : text
}

/** A row in words, with its dice rolled and its links followed. A link that leads nowhere reads as its id. */
export function tellRow(dice: Dice, shelf: Shelf, table: Table, row: TableRow): Told {
  const telling: Telling = { dice, shelf, creatures: [], trail: [], rolls: 0 }
  return { text: tellWhole(telling, table, row), creatures: telling.creatures }
}

/** Rolls on a table, or reads a `total` rolled by hand. */
export function tellTable(
  dice: Dice,
  shelf: Shelf,
  table: Table,
  draw: { total?: number; depth?: number } = {},
): Told & { total: number } {
  const { total, row } = draw.total === undefined ? rollTable(dice, table, draw.depth) : lookUp(table, draw.total)
  return { total, ...tellRow(dice, shelf, table, row) }
}
