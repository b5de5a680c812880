import type { CreationGame } from '../creation/game'
import { Refusal } from '../dice/refusal'
import type { EncounterGame } from '../encounters/meeting'
import type { MagicGame } from '../magic/spellbook'
import type { Table } from '../tables/schema'
import { byId, type Maker } from './generator'
import { generatorOf, inWords } from './registry'
import type { Generated, GeneratedPart, GeneratorsState } from './schema'

export type GeneratorsGame = EncounterGame & CreationGame & MagicGame & { state: GeneratorsState & { areaId?: string } }

const LONGEST_LOGGED = 600

/** A unique item that has been found is left off every table, and its gap rerolled. It can still be chosen by `total`. */
export function makerOf(game: GeneratorsGame, total?: number): Maker {
  const { library, state } = game
  if (total !== undefined) return game
  const found = new Set(library.magicItems().flatMap(({ id, name }) => (state.foundArtifacts.includes(id) ? name : [])))
  function table(id: string): Table {
    const whole = library.table(id)
    const rows = whole.rows.filter(({ text }) => !found.has(text))
    return rows.length ? { ...whole, rows } : whole
  }
  return { ...game, library: { ...library, table } }
}

export function partOf({ parts }: Generated, id: string): GeneratedPart {
  const part = parts.find((each) => each.id === id)
  if (!part) throw new Refusal('That part is no longer there.')
  return part
}

export function setParts({ library }: GeneratorsGame, result: Generated, parts: GeneratedPart[]): void {
  result.parts = parts
  if (!result.renamed) result.title = generatorOf(library, result.sourceId).title(byId(parts)).slice(0, 120)
}

export function logResult({ library, log }: GeneratorsGame, { sourceId, parts }: Generated): void {
  const generator = generatorOf(library, sourceId)
  const text = generator.lasting ? 'made and kept' : inWords(generator, parts)
  const heading = text.startsWith(`${generator.name}: `) ? '' : `${generator.name}: `
  log?.(`${heading}${text.length > LONGEST_LOGGED ? `${text.slice(0, LONGEST_LOGGED)}…` : text}`)
}

export const lastOf = (state: GeneratorsState, sourceId: string): Generated | undefined =>
  state.generated[state.generatedLast[sourceId] ?? '']

/** The result that was on show stays if it was kept, and goes otherwise. */
export function putOnShow(state: GeneratorsState, result: Generated): void {
  const old = lastOf(state, result.sourceId)
  if (old && old.id !== result.id && old.keptAt === undefined) delete state.generated[old.id]
  state.generated[result.id] = result
  state.generatedLast[result.sourceId] = result.id
}

export function addResult(game: GeneratorsGame, sourceId: string, parts: GeneratedPart[]): Generated {
  const result: Generated = { id: game.newId(), sourceId, title: '', parts, note: '' }
  setParts(game, result, parts)
  putOnShow(game.state, result)
  logResult(game, result)
  return result
}
