import { houseRulesSchema } from '#game/core/schema'
import { fold } from '#game/core/text'
import { recording, typedFirst, type Dice, type Face } from '#game/dice/dice'
import { isNotation } from '#game/dice/notation'
import { Refusal } from '#game/dice/refusal'
import { rangeOf, roll } from '#game/dice/roll'
import { describeUsage, DIE_CHAIN, parseUsageDie, usageAfter } from '#game/dice/usage'
import { rollInWords } from '#game/encounters/text'
import { deal } from '#game/generators/deal'
import { generatorOf, inWords } from '#game/generators/registry'
import type { GeneratedPart } from '#game/generators/schema'
import { catalogue, type GeneratorListing, type TableListing } from '#game/library/catalogue'
import { openLibrary, type Library } from '#game/library/library'
import { searcher } from '#game/library/search'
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
  /** Of a generator's result. */
  parts?: Pick<GeneratedPart, 'id' | 'label' | 'text' | 'total'>[]
}

type Roller = (dice: Dice) => Omit<Rolled, 'dice'>

function tableNamed(library: Library, text: string): TableListing | GeneratorListing {
  const tables = catalogue(library).filter((listing) => listing.kind === 'table' || listing.kind === 'generator')
  const wanted = fold(text)
  const table =
    tables.find(({ id }) => fold(id) === wanted) ??
    tables.find(({ name, aliases }) => [name, ...aliases].some((each) => fold(each) === wanted))
  if (table) return table
  const [nearest] = wanted ? searcher(tables)(text) : []
  const hint = nearest ? `Did you mean “${nearest.id}”?` : 'Try 2d6+3, or list tables with “find --kind table”.'
  throw new Refusal(`“${text}” is neither a table nor a dice roll. ${hint}`)
}

/** With no lead die, the total is that of all the tables read. */
function generatorRoller(library: Library, id: string, typed?: number): Roller {
  const generator = generatorOf(library, id)
  const state = { houseRules: houseRulesSchema.parse({}) }
  return (dice) => {
    const parts = deal({ dice, library, book: rulebook, state, newId: () => id }, generator, { total: typed })
    const counted = parts.filter((part) => part.id === (generator.lead ?? part.id))
    return {
      total: counted.reduce((sum, { total = 0 }) => sum + total, 0),
      text: inWords(generator, parts),
      parts: parts.map(({ id, label, text, total }) => ({ id, label, text, total })),
    }
  }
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
  if (depth !== undefined && !(table?.kind === 'table' && table.perDepth))
    throw new Refusal(`Depth makes no difference to ${table?.name ?? text}.`)
  if (table?.kind === 'generator') return generatorRoller(library, table.id, total)
  if (table) return (dice) => rollInWords({ dice, library }, table.id, { depth, total })
  return isUsageDie ? usageRoller(text, total) : diceRoller(text, total)
}

/** Faces after an `=` were rolled by hand, and stand in for the first dice thrown. */
export function rollMany(line: string, options: RollOptions): Rolled[] {
  const [, text = line, byHand = ''] = /^([^=]*)=([\d\s,]*)$/.exec(line) ?? []
  const roller = rollerFor(text.trim(), options)
  const dice = diceFrom(options.seed)
  return Array.from({ length: options.times ?? 1 }, () => {
    const thrown: Face[] = []
    const typed = (byHand.match(/\d+/g) ?? []).map(Number)
    const rolled = roller(recording(thrown, typedFirst(typed, dice)))
    if (typed.length) throw new Refusal(`Nothing here called for the typed ${typed.join(', ')}.`)
    return { ...rolled, dice: thrown }
  })
}

export const describeRolled = ({ total, text, parts }: Rolled): string =>
  parts || text.endsWith(` = ${total}`) ? text : `${total}: ${text}`
