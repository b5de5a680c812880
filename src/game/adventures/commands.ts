import { z } from 'zod'
import { searchInSecret } from '../characters/search'
import { characterOf, standingParty } from '../characters/party'
import { discardFight, disengage } from '../combat/aftermath'
import { commandsFor } from '../core/command-schema'
import { idSchema } from '../core/value-schema'
import { Refusal } from '../dice/refusal'
import { adventureOf, areaOf, enterArea, entryOf, nextSecret, titleOfArea, visiting, type AdventureGame } from './areas'
import { useFeature } from './features'
import { giveLoot, rollLoot } from './giving'
import { isByDice, lootInReach } from './loot'
import { fightArea, fightIn } from './occupants'
import { pictureCommands } from './picture-commands'
import { MARKS } from './terms'
import { runTrap } from './traps'
import { writingCommands } from './writing-commands'

const command = commandsFor<AdventureGame>()
const entryIds = { areaId: idSchema, id: idSchema }

export const adventuresCommands = {
  ...writingCommands,
  ...pictureCommands,

  'area.enter': command('Enter an area', { id: idSchema }, (game, { id }) => enterArea(game, areaOf(game.state, id))),

  'area.leave': command('Leave the adventure', {}, (game) => {
    const { state } = game
    const area = areaOf(state, state.areaId ?? '')
    const { name, terrain = 'clear' } = adventureOf(state, area.adventureId)
    if (area.depth) state.place = { terrain, depth: state.place.depth }
    delete state.areaId
    game.log?.(`The party leaves ${name}`)
  }),

  'area.fight': command(
    'Fight in an area',
    { id: idSchema, wake: z.boolean().default(false), choiceId: idSchema.optional() },
    (game, { id, ...how }) => {
      const area = areaOf(game.state, id)
      enterArea(game, area)
      fightArea(game, area, how)
    },
  ),

  /** Its foes are as written again. What was found and taken stays so. */
  'area.restock': command('Restock an area', { id: idSchema }, (game, { id }) => {
    const { state } = game
    const area = areaOf(state, id)
    const fight = fightIn(state, area)
    if (fight && fight.id === state.fightId) disengage(game)
    if (fight) discardFight(state, fight)
    delete visiting(state, area).fightId
    game.log?.(`Restocked: ${titleOfArea(area)}`)
  }),

  /** The referee's own word on a secret, trap, feature or piece of loot. Without a mark it is untouched again. */
  'area.mark': command('Mark part of an area', { ...entryIds, mark: z.enum(MARKS).optional() }, (game, args) => {
    const area = areaOf(game.state, args.areaId)
    const entry = [...area.secrets, ...area.traps, ...area.features, ...area.loot].find(({ id }) => id === args.id)
    if (!entry) throw new Refusal('That entry is no longer there.')
    const { marks } = visiting(game.state, area)
    if (args.mark) marks[entry.id] = args.mark
    else delete marks[entry.id]
    game.log?.(`Area ${area.key}: ${entry.name}, ${args.mark ?? 'as it was'}`)
  }),

  /** A pass finds the entry named, or else the next secret. The dice are rolled even where there is none. */
  'area.search': command('Search an area', { areaId: idSchema, id: idSchema.optional() }, (game, { areaId, id }) => {
    const area = areaOf(game.state, areaId)
    const trap = area.traps.find((each) => each.id === id)
    const sought = trap ?? (id ? entryOf(area, 'secrets', id) : nextSecret(game.state, area))
    if (!searchInSecret(game, { traps: !!trap }).length || !sought) return
    visiting(game.state, area).marks[sought.id] = 'found'
    game.log?.(`Area ${area.key}: ${sought.name}, found`)
  }),

  /** Without an id, rolls all that has not been rolled. */
  'area.rollLoot': command('Roll loot', { areaId: idSchema, id: idSchema.optional() }, (game, { areaId, id }) => {
    const area = areaOf(game.state, areaId)
    const { hauls } = visiting(game.state, area)
    for (const loot of id ? [entryOf(area, 'loot', id)] : area.loot.filter((each) => isByDice(each) && !hauls[each.id]))
      rollLoot(game, area, loot)
  }),

  /** Without an id, takes all that is in reach and shares its coins. Without a character, only coins can be taken. */
  'area.giveLoot': command(
    'Give loot',
    { areaId: idSchema, id: idSchema.optional(), characterId: idSchema.optional() },
    (game, { areaId, id, characterId }) => {
      const area = areaOf(game.state, areaId)
      const bearer = characterId ? characterOf(game.state, characterId) : undefined
      const taken = id
        ? [entryOf(area, 'loot', id)]
        : lootInReach(game.state, area).filter(({ coin }) => coin ?? bearer)
      if (!taken.length) throw new Refusal('There is nothing like that here to take.')
      for (const loot of taken) giveLoot(game, area, loot, loot.coin && !id ? undefined : bearer)
    },
  ),

  /** Without a character, everyone on their feet comes to it. */
  'area.trap': command(
    'Run a trap',
    { ...entryIds, characterId: idSchema.optional(), certain: z.boolean().default(false) },
    (game, { areaId, id, characterId, certain }) => {
      const area = areaOf(game.state, areaId)
      const comers = characterId ? [characterOf(game.state, characterId)] : standingParty(game.state)
      if (!comers.length) throw new Refusal('Nobody is on their feet to set it off.')
      runTrap(game, area, entryOf(area, 'traps', id), comers, certain)
    },
  ),

  'area.use': command('Do something in an area', { ...entryIds, characterId: idSchema.optional() }, (game, args) => {
    const area = areaOf(game.state, args.areaId)
    const character = args.characterId ? characterOf(game.state, args.characterId) : undefined
    useFeature(game, area, entryOf(area, 'features', args.id), character)
  }),
}
