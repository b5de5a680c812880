import { fold } from '#game/core/text'
import { recording, type Dice, type Face } from '#game/dice/dice'
import { isNotation } from '#game/dice/notation'
import { Refusal } from '#game/dice/refusal'
import { rangeOf, roll } from '#game/dice/roll'
import { describeUsage, DIE_CHAIN, parseUsageDie, usageAfter } from '#game/dice/usage'
import { rollInWords } from '#game/encounters/text'
import { openLibrary, type Library } from '#game/library/library'
import { searcher } from '#game/library/search'
import type { Table } from '#game/tables/schema'
import { rulebook } from '../../rulebook'
import { diceFrom } from '../../service/dice'

export interface RollOptions {
  times?: number
  total?: number
  depth?: number
  seed?: string
}

export interface Rolled {
  total: number
  text: string
  /** Every die thrown on the way. */
  dice: Face[]
}

type Roller = (dice: Dice) => Omit<Rolled, 'dice'>

function tableNamed(library: Library, text: string): Table {
  const tables = library.tables()
  const wanted = fold(text)
  const table =
    tables.find(({ id }) => fold(id) === wanted) ??
    tables.find(({ name, aliases }) => [name, ...aliases].some((each) => fold(each) === wanted))
  if (table) return table
  const [nearest] = wanted ? searcher(tables)(text) : []
  const hint = nearest ? `Did you mean “${nearest.id}”?` : 'Try 2d6+3, or list tables with “find --kind table”.'
  throw new Refusal(`“${text}” is neither a table nor a dice roll. ${hint}`)
}

function usageRoller(text: string, typed?: number): Roller {
  const die = parseUsageDie(text)
  if (!die) throw new Refusal(`A usage die is one of ${DIE_CHAIN.map(describeUsage).join(', ')}.`)
  return (dice) => {
    const total = dice(die, typed)
    const left = usageAfter(die, total)
    const outcome = left === die ? 'holds' : left ? `drops to ${describeUsage(left)}` : 'is used up'
    return { total, text: `${describeUsage(die)} ${outcome}`, left }
  }
}

function diceRoller(notation: string, typed?: number): Roller {
  const [low, high] = rangeOf(notation)
  if (typed !== undefined && (typed < low || typed > high))
    throw new Refusal(`${notation} cannot total ${typed}: it runs from ${low} to ${high}.`)
  return (dice) => {
    const total = typed ?? roll(dice, notation)
    return { total, text: `${notation} = ${total}` }
  }
}

function rollerFor(text: string, { total, depth }: RollOptions): Roller {
  const library = openLibrary(rulebook)
  const isUsageDie = /^ud\d+$/i.test(text)
  const table = isUsageDie || isNotation(text) ? undefined : tableNamed(library, text)
  if (depth !== undefined && !table?.perDepth) throw new Refusal(`Depth makes no difference to ${table?.name ?? text}.`)
  if (table) return (dice) => rollInWords({ dice, library }, table.id, { depth, total })
  return isUsageDie ? usageRoller(text, total) : diceRoller(text, total)
}

export function rollMany(text: string, options: RollOptions): Rolled[] {
  const roller = rollerFor(text.trim(), options)
  const dice = diceFrom(options.seed)
  return Array.from({ length: options.times ?? 1 }, () => {
    const thrown: Face[] = []
    return { ...roller(recording(thrown, dice)), dice: thrown }
  })
}

export const describeRolled = ({ total, text }: Rolled): string =>
  text.endsWith(` = ${total}`) ? text : `${total}: ${text}`
