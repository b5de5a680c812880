import { z } from 'zod'
import { commandsFor } from '../core/command-schema'
import { need, setFlag } from '../core/play'
import { MAX_DEPTH } from '../core/terms'
import { idSchema, nameSchema, noteSchema } from '../core/value-schema'
import { deal } from './deal'
import { makeAllies, makeEncounter } from './meet'
import { generatorOf } from './registry'
import { addResult, lastOf, logResult, makerOf, partOf, putOnShow, setParts, type GeneratorsGame } from './results'
import { ride } from './ride'
import type { GeneratedPart } from './schema'

const command = commandsFor<GeneratorsGame>()
const resultOf = ({ state }: GeneratorsGame, id: string) => need(state.generated, id, 'result')
const ofPart = { id: idSchema, partId: idSchema }

/** A part's `name` may become a creature's or a follower's, so it is held to a name's length. */
const textFor = (partId: string, text: string): string => (partId === 'name' ? text.slice(0, 120).trim() : text)

const copied = (parts: GeneratedPart[]): GeneratedPart[] => JSON.parse(JSON.stringify(parts))

export const generatorsCommands = {
  /** A generator or a table. What is locked on its last result carries over. */
  'generator.roll': command(
    'Roll on a table',
    { sourceId: idSchema, total: z.int().optional(), depth: z.int().min(1).max(MAX_DEPTH).optional() },
    (game, { sourceId, total, depth = game.state.place.depth }) => {
      const generator = generatorOf(game.library, sourceId)
      const carries = !generator.lasting && generator.parts.length > 1
      const old = copied(lastOf(game.state, sourceId)?.parts.filter(({ locked }) => locked && carries) ?? [])
      const parts = deal(makerOf(game, total), generator, { old, total, depth })
      const result = Object.assign(addResult(game, sourceId, parts), { depth })
      if (!generator.lasting) return
      result.keptAt = game.state.clock
      const titles = new Set(Object.values(game.state.generated).map(({ title }) => title))
      let number = 1
      while (titles.has(`${result.title} ${number}`)) number++
      Object.assign(result, { title: `${result.title} ${number}`, renamed: true })
    },
  ),

  /** Rerolls one part, or sets it by its table's total or in the referee's own words. */
  'generator.change': command(
    'Change part of a result',
    { ...ofPart, total: z.int().optional(), text: noteSchema.trim().min(1, 'cannot be empty').optional() },
    (game, { id, partId, total, text }) => {
      const result = resultOf(game, id)
      partOf(result, partId)
      const order = {
        old: copied(result.parts),
        partId,
        total,
        text: text && textFor(partId, text),
        depth: result.depth,
      }
      setParts(game, result, deal(makerOf(game, total), generatorOf(game.library, result.sourceId), order))
      logResult(game, result)
    },
  ),

  'generator.mark': command(
    'Lock or hide part of a result',
    { ...ofPart, locked: z.boolean().optional(), secret: z.boolean().optional() },
    (game, { id, partId, locked, secret }) => {
      const part = partOf(resultOf(game, id), partId)
      setFlag(part, 'locked', locked)
      setFlag(part, 'secret', secret)
    },
  ),

  'generator.edit': command(
    'Edit a result',
    { id: idSchema, title: nameSchema.optional(), note: noteSchema.optional() },
    (game, { id, title, note }) => {
      const result = resultOf(game, id)
      if (title) Object.assign(result, { title, renamed: true })
      result.note = note ?? result.note
    },
  ),

  'generator.keep': command('Keep a result', { id: idSchema }, (game, { id }) => {
    const result = resultOf(game, id)
    result.keptAt ??= game.state.clock
    game.log?.(`Kept: ${result.title}`)
  }),

  'generator.open': command('Open a kept result', { id: idSchema }, (game, { id }) =>
    putOnShow(game.state, resultOf(game, id)),
  ),

  'generator.discard': command('Discard a result', { id: idSchema }, (game, { id }) => {
    const { generated, generatedLast } = game.state
    const { sourceId } = resultOf(game, id)
    if (generatedLast[sourceId] === id) delete generatedLast[sourceId]
    delete generated[id]
  }),

  'generator.encounter': command('Make an encounter of a result', { id: idSchema }, (game, { id }) =>
    makeEncounter(game, resultOf(game, id)),
  ),

  'generator.allies': command('Make allies of a result', { id: idSchema }, (game, { id }) =>
    makeAllies(game, resultOf(game, id)),
  ),

  'generator.ride': command('Ride the tubeway', ofPart, (game, { id, partId }) =>
    ride(game, resultOf(game, id), partId),
  ),
}
