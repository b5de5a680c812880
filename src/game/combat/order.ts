import { party } from '../characters/party'
import type { Character } from '../characters/schema'
import { anyShownStanding, groupsOf } from './fight'
import type { CombatState, Fight } from './schema'

/** All foes share one turn, and it comes whether or not any is left, so that the order never betrays a hidden one. */
export const FOES = 'foes'
export const ALLIES = 'allies'

/** Stands for the die of someone known only to have passed initiative. */
export const UNKNOWN_DIE = 20

/** Those who passed go round the table from the lowest die; the rest follow the foes in seat order. */
export function bandsOf(state: CombatState, fight: Fight): { before: Character[]; after: Character[] } {
  const seated = party(state)
  const early = seated.filter(({ id }) => id in fight.early)
  const dice = early.map(({ id }) => fight.early[id] ?? UNKNOWN_DIE)
  const first = dice.indexOf(Math.min(...dice))
  return {
    before: [...early.slice(first), ...early.slice(0, first)],
    after: seated.filter(({ id }) => !(id in fight.early)),
  }
}

export const freeRoundOf = (fight: Fight): Fight['surprise'] => (fight.round === 1 ? fight.surprise : undefined)

/** Every turn of a Round, for those able to take one. */
export function turnOrder(state: CombatState, fight: Fight, free = freeRoundOf(fight)): string[] {
  if (free === 'foes') return [FOES]
  const { before, after } = bandsOf(state, fight)
  const order: string[] = []
  for (const { id, hp } of before) if (hp > 0) order.push(id)
  if (groupsOf(state, fight).some((group) => group.ally && anyShownStanding(state, group))) order.push(ALLIES)
  if (!free) order.push(FOES)
  for (const { id, hp } of after) if (hp > 0) order.push(id)
  return order
}

/** Going by who has acted, and not by position, is what lets anyone join or leave mid-Round. */
export const nextTurn = (state: CombatState, fight: Fight): string | undefined =>
  turnOrder(state, fight).find((turn) => turn !== fight.turn && !fight.acted.includes(turn))

export function describeRound(fight: Fight): string {
  if (!fight.round) return 'Initiative'
  return freeRoundOf(fight) ? 'Surprise Round' : `Round ${fight.round}`
}
