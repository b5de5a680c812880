import { party } from '#game/characters/party'
import {
  byLetter,
  currentFight,
  enemyGroups,
  foesOf,
  isStanding,
  membersOf,
  nameOf,
  type Combatant,
} from '#game/combat/fight'
import type { CombatState } from '#game/combat/schema'
import { listed } from '#game/core/text'

/** Seats, letters, runs of letters such as `a-f`, and `*` for every foe in sight. Undefined if any names nobody. */
export function findTargets(state: CombatState, words: string[]): Combatant[] | undefined {
  const fight = currentFight(state)
  const foes = fight ? foesOf(state, fight) : []
  const found = words.map((word): Combatant[] => {
    if (/^\d+$/.test(word)) return party(state).filter(({ seat }) => seat === Number(word))
    if (word === '*' && fight)
      return enemyGroups(state, fight).flatMap((group) =>
        membersOf(state, group).filter((foe) => isStanding(foe) && !foe.hidden),
      )
    const [, first, last] = /^([a-z]+)-([a-z]+)$/.exec(word) ?? []
    if (!first || !last) return foes.filter(({ letter }) => letter === word)
    return foes.filter(
      (foe) => foe.letter && isStanding(foe) && byLetter(foe.letter, first) >= 0 && byLetter(last, foe.letter) >= 0,
    )
  })
  return words.length && found.every(({ length }) => length) ? [...new Set(found.flat())] : undefined
}

export const idsOf = (bodies: Combatant[]): string[] => bodies.map(({ id }) => id)

export const namesOf = (state: CombatState, bodies: Combatant[]): string =>
  bodies.length > 4 ? `${bodies.length} targets` : listed(bodies.map((body) => nameOf(state, body)))

export const wordsOf = (text: string): string[] => text.split(/[\s,]+/).filter(Boolean)
