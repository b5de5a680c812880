import { z } from 'zod'
import { commandsFor } from '../core/command-schema'
import { need } from '../core/play'
import { MAX_DEPTH } from '../core/terms'
import { idSchema, nameSchema, noteSchema, rangeSchema } from '../core/value-schema'
import { currentEncounter, dealCard, rollCardReaction, titleOf, typedPart } from './card'
import {
  blankCard,
  checkForEncounter,
  dropCard,
  fightEncounter,
  logCard,
  needEncounter,
  passEncounter,
  putOnTable,
  tableOrRegions,
  type EncounterGame,
} from './meeting'

const command = commandsFor<EncounterGame>()
const depthSchema = z.int().min(1).max(MAX_DEPTH)

export const encounterCommands = {
  'encounter.roll': command(
    'Roll an encounter',
    {
      /** That of the party's place, if absent. */
      tableId: idSchema.optional(),
      depth: depthSchema.optional(),
      total: z.int().optional(),
      /** Adds the result to the card on the table. */
      mix: z.boolean().optional(),
    },
    (game, { tableId, depth, total, mix }) => {
      const { place } = game.state
      const old = currentEncounter(game.state)
      const table = tableOrRegions(game, tableId)
      const card = dealCard(
        game,
        table,
        { depth: depth ?? place.depth, total },
        mix || old?.savedAt !== undefined ? undefined : old,
      )
      if (mix && old) {
        old.bands.push(...card.bands)
        if (card.scene) old.scene = card.scene
      } else putOnTable(game.state, card)
      logCard(game, needEncounter(game.state))
    },
  ),

  'encounter.blank': command('Start an empty card', {}, (game) => void blankCard(game)),

  'encounter.check': command('Check for an encounter', {}, (game) => checkForEncounter(game, 2)),

  'encounter.edit': command(
    'Change the card',
    {
      distance: rangeSchema.optional(),
      reaction: nameSchema.optional(),
      /** Rolls the reaction again, with the d8 typed as a face if it was rolled by hand. */
      rerollReaction: z.boolean().optional(),
      note: noteSchema.optional(),
    },
    (game, { distance, reaction, rerollReaction, note }) => {
      const encounter = needEncounter(game.state)
      if (distance) encounter.distance.value = distance
      if (reaction) encounter.reaction = { ...encounter.reaction, ...typedPart(reaction) }
      encounter.note = note ?? encounter.note
      if (!rerollReaction) return
      encounter.reaction = rollCardReaction(game)
      game.log?.(`Reaction: ${encounter.reaction.value}`)
    },
  ),

  'encounter.fight': command('Fight', { joining: z.boolean().optional() }, (game, { joining }) =>
    fightEncounter(game, needEncounter(game.state), joining),
  ),

  'encounter.pass': command('Log it and move on', {}, (game) => passEncounter(game, needEncounter(game.state))),

  'encounter.save': command('Save for later', {}, (game) => {
    const encounter = needEncounter(game.state)
    encounter.savedAt ??= game.state.clock
    delete game.state.encounterId
    game.log?.(`Saved for later: ${titleOf(encounter)}`)
  }),

  'encounter.open': command('Open a saved encounter', { id: idSchema }, ({ state }, { id }) =>
    putOnTable(state, need(state.encounters, id, 'encounter')),
  ),

  'encounter.discard': command('Discard an encounter', { id: idSchema }, ({ state }, { id }) => dropCard(state, id)),
}
