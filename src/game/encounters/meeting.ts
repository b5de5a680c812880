import { currentFight, type CombatGame } from '../combat/fight'
import { spawn, startFight } from '../combat/roster'
import { need } from '../core/play'
import { choices, notify, raise, type PromptTable } from '../core/prompts'
import { RANGE_NAMES } from '../core/terms'
import { Refusal } from '../dice/refusal'
import type { Table } from '../tables/schema'
import {
  currentEncounter,
  dealCard,
  rollCardReaction,
  startingDistance,
  temperOf,
  titleOf,
  type EncounterView,
} from './card'
import { regionTableId } from './region'
import type { Encounter, EncounterState } from './schema'

export type EncounterGame = CombatGame & EncounterView

export function needEncounter(state: EncounterState): Encounter {
  const encounter = currentEncounter(state)
  if (!encounter) throw new Refusal('There is no encounter card. Roll one first.')
  return encounter
}

export function dropCard(state: EncounterState, id: string): void {
  delete state.encounters[id]
  if (state.encounterId === id) delete state.encounterId
}

/** The card that was there goes back in the drawer if it was saved, and in the bin otherwise. */
export function putOnTable(state: EncounterState, encounter: Encounter): void {
  const old = currentEncounter(state)
  if (old && old.savedAt === undefined && old.id !== encounter.id) dropCard(state, old.id)
  state.encounters[encounter.id] = encounter
  state.encounterId = encounter.id
}

export function tableOrRegions(game: EncounterGame, tableId = regionTableId(game.state.place)): Table {
  if (!tableId) throw new Refusal('A town has no encounter table. Pick one to roll on.')
  return game.library.table(tableId)
}

export function blankCard(game: EncounterGame): Encounter {
  const distance = startingDistance(game.state.place.terrain === 'underworld')
  const encounter = { id: game.newId(), bands: [], distance, reaction: rollCardReaction(game), note: '' }
  putOnTable(game.state, encounter)
  return encounter
}

export const logCard = (game: EncounterGame, encounter: Encounter): void =>
  game.log?.(`Encounter: ${titleOf(encounter)}`)

export function fightEncounter(game: EncounterGame, encounter: Encounter, joining = false): void {
  if (!encounter.bands.length) throw new Refusal('There is nobody on this card to fight. Add a group first.')
  const fight = (joining && currentFight(game.state)) || startFight(game, titleOf(encounter))
  for (const { creature, hd, members, alias, hidden } of encounter.bands)
    spawn(game, fight, {
      creature: creature.value,
      hd: hd.value,
      members: members.value,
      range: encounter.distance.value,
      alias,
      hidden,
    })
  dropCard(game.state, encounter.id)
}

export function passEncounter(game: EncounterGame, encounter: Encounter): void {
  game.log?.(`Met ${titleOf(encounter)}, with no fight${encounter.note ? `: ${encounter.note}` : ''}`)
  dropCard(game.state, encounter.id)
}

/** A fault in one of the referee's own tables, such as a loop, must not stop the clock. */
function dealOrExplain(game: EncounterGame, tableId: string): Encounter | undefined {
  try {
    return dealCard(game, game.library.table(tableId), { depth: game.state.place.depth })
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
    notify(game, 'Something comes, but its table could not be rolled', error.message)
    return undefined
  }
}

/** A d6 that brings an encounter on `chance` or less. */
export function checkForEncounter(game: EncounterGame, chance: number): void {
  const tableId = regionTableId(game.state.place)
  if (!tableId) return
  if (game.dice(6) > chance) return game.log?.(`Encounter check, ${chance} in 6: all quiet`)
  game.log?.(`Encounter check, ${chance} in 6: something comes`)
  const encounter = dealOrExplain(game, tableId)
  if (!encounter) return
  putOnTable(game.state, encounter)
  logCard(game, encounter)
  raise(game, { kind: 'arrival', encounterId: encounter.id })
}

export const encounterPrompts: PromptTable<EncounterView, EncounterGame, 'arrival'> = {
  arrival: {
    stands: ({ state }, { encounterId }) => state.encounterId === encounterId,
    describe({ state }, { encounterId }) {
      const encounter = need(state.encounters, encounterId, 'encounter')
      const met = encounter.bands.length > 0
      return {
        title: `Encounter: ${titleOf(encounter)}`,
        detail: met
          ? `${RANGE_NAMES[encounter.distance.value]}. ${temperOf(encounter) ?? encounter.reaction.value}`
          : '',
        choices: choices({ fight: met && (state.fightId ? 'Join the fight' : 'Fight'), pass: 'Wave it off' }),
      }
    },
    answer(game, { encounterId }, { choice }) {
      const encounter = need(game.state.encounters, encounterId, 'encounter')
      if (choice === 'pass' || !encounter.bands.length) passEncounter(game, encounter)
      else fightEncounter(game, encounter, true)
    },
  },
}
