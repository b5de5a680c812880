import { party, standingParty } from '../../characters/party'
import { currentFight, foesOf, groupsOf } from '../../combat/fight'
import type { CombatState } from '../../combat/schema'
import type { Prompt } from '../../core/prompt-schema'
import { fightEncounter, type EncounterGame } from '../../encounters/meeting'
import type { Encounter, EncounterState } from '../../encounters/schema'

/** What the simulation assumes, for the referee to read. */
export const TACTICS = [
  'Everyone stands and fights. Each character attacks the weakest foe in reach that their weapon can hurt, and the next weakest with any attack that needs another target.',
  'Foes spread over the party. Each group uses each of its powers once, and otherwise attacks.',
  'Luck and shields go on the first blow that drops a character or is critical, or Luck on the first failed save.',
  'Surprise, armour, poison and morale are rolled. Foes who flee count as beaten.',
  'No spells, no retreat and no help from allies. Dormant foes sleep on. A fight stops after 30 Rounds.',
]

export const MOST_ROUNDS = 30

/** Counts of fights, so that tallies from several runs can be added. */
export interface Odds {
  fights: number
  won: number
  /** At least one of those standing now is Out of Action, poison still at work included. */
  someoneDown: number
  everyoneDown: number
  /** By how many more Rounds were begun; the first is for fights that end in the current one. */
  lengths: number[]
}

export const noOdds = (): Odds => ({
  fights: 0,
  won: 0,
  someoneDown: 0,
  everyoneDown: 0,
  lengths: Array<number>(MOST_ROUNDS).fill(0),
})

const keyed = <Entry extends { id: string }>(entries: Entry[]): Record<string, Entry> => {
  const record: Record<string, Entry> = {}
  for (const entry of entries) record[entry.id] = entry
  return record
}

/** The questions of the fight itself. Any other, such as keeping a spell, reaches into the rest of the campaign. */
const FIGHTING: Prompt['kind'][] = [
  'surprise',
  'initiative',
  'armour',
  'advance',
  'defence',
  'reprieve',
  'parry',
  'save',
  'test',
  'retest',
  'theft',
  'morale',
  'rout',
  'flight',
]

/** As it would be if the referee pressed Fight. */
function withCardFought(state: EncounterState, encounter: Encounter): CombatState {
  const { clock, place, houseRules } = state
  const characters = keyed(party(state).map((character) => ({ ...character })))
  const fought: EncounterState = {
    clock,
    place,
    houseRules,
    characters,
    timers: state.timers,
    prompts: [],
    fights: {},
    groups: {},
    foes: {},
    encounters: {},
  }
  let serial = 0
  // The card has had all its dice.
  fightEncounter({ state: fought, newId: () => `card-${++serial}` } as EncounterGame, encounter)
  return fought
}

/**
 * Only what bears on the current fight, or on the card `encounterId`, so that the rest of a campaign costs nothing.
 * There is none without foes and someone to face them.
 */
export function arenaOf(campaign: EncounterState, encounterId?: string): CombatState | undefined {
  const card = campaign.encounters[encounterId ?? '']
  if (encounterId && !card?.bands.length) return undefined
  const state = card ? withCardFought(campaign, card) : campaign
  const fight = currentFight(state)
  if (!fight || !standingParty(state).length) return undefined
  const characters = keyed(party(state))
  const foes = keyed(foesOf(state, fight))
  return {
    clock: state.clock,
    place: state.place,
    houseRules: state.houseRules,
    characters,
    fightId: fight.id,
    fights: keyed([fight]),
    groups: keyed(groupsOf(state, fight)),
    foes,
    prompts: state.prompts.filter(({ kind }) => FIGHTING.includes(kind)),
    timers: keyed(
      Object.values(state.timers).filter(({ event }) =>
        'bodyId' in event ? (characters[event.bodyId] ?? foes[event.bodyId]) : 'foeId' in event && foes[event.foeId],
      ),
    ),
  }
}

export function sumOdds(shares: Odds[]): Odds {
  return shares.reduce((sum, share) => ({
    fights: sum.fights + share.fights,
    won: sum.won + share.won,
    someoneDown: sum.someoneDown + share.someoneDown,
    everyoneDown: sum.everyoneDown + share.everyoneDown,
    lengths: sum.lengths.map((count, at) => count + (share.lengths[at] ?? 0)),
  }))
}

/** The median, in Rounds. */
export function likelyLength({ lengths, fights }: Odds): number {
  let counted = 0
  return lengths.findIndex((count) => (counted += count) * 2 >= fights) + 1
}
