import { party } from '../characters/party'
import type { Character } from '../characters/schema'
import type { WithMemo } from '../core/memo'
import { anyShownStanding, groupsOf } from './fight'
import type { CombatState, Fight } from './schema'

/** All foes share one turn, and it comes whether or not any is left, so that the order never betrays a hidden one. */
export const FOES = 'foes'
export const ALLIES = 'allies'

/** Stands for the die of someone known only to have passed initiative. */
export const UNKNOWN_DIE = 20

interface Bands {
  before: Character[]
  after: Character[]
}

/** Those who passed go round the table from the lowest die; the rest follow the foes in seat order. */
export function bandsOf(state: CombatState, fight: Fight): Bands {
  const before: Character[] = []
  const after: Character[] = []
  let lowest = Infinity
  let leader = 0
  for (const character of party(state)) {
    const die = fight.early[character.id]
    if (die !== undefined && die < lowest) {
      lowest = die
      leader = before.length
    }
    if (die === undefined) after.push(character)
    else before.push(character)
  }
  for (; leader > 0; leader--) before.push(before.shift() as Character)
  return { before, after }
}

/** In a simulation nobody changes seat, so the bands last until initiative is rolled. */
function lastingBands(state: CombatState, fight: WithMemo<Fight, { early?: Fight['early']; bands?: Bands }>): Bands {
  const { memo, early } = fight
  if (memo && memo.early !== early) {
    memo.early = early
    memo.bands = bandsOf(state, fight)
  }
  return memo?.bands ?? bandsOf(state, fight)
}

export const freeRoundOf = (fight: Fight): Fight['surprise'] => (fight.round === 1 ? fight.surprise : undefined)

function isWaiting({ turn: now, acted }: Fight, turn: string): boolean {
  for (const done of acted) if (done === turn) return false
  return turn !== now
}

/** Going by who has acted, and not by position, is what lets anyone join or leave mid-Round. */
export function nextTurn(state: CombatState, fight: Fight): string | undefined {
  const free = freeRoundOf(fight)
  if (free === 'foes') return isWaiting(fight, FOES) ? FOES : undefined
  const { before, after } = lastingBands(state, fight)
  for (const { id, hp } of before) if (hp > 0 && isWaiting(fight, id)) return id
  for (const group of groupsOf(state, fight))
    if (group.ally && anyShownStanding(state, group) && isWaiting(fight, ALLIES)) return ALLIES
  if (!free && isWaiting(fight, FOES)) return FOES
  for (const { id, hp } of after) if (hp > 0 && isWaiting(fight, id)) return id
  return undefined
}

export function describeRound(fight: Fight): string {
  if (!fight.round) return 'Initiative'
  return freeRoundOf(fight) ? 'Surprise Round' : `Round ${fight.round}`
}
