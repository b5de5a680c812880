import { groupsOf, needFight } from '../combat/fight'
import { rollVitals, spawn } from '../combat/roster'
import type { CombatState } from '../combat/schema'
import { entriesWhere } from '../core/play'
import type { Creature } from '../library/creature-schema'
import type { CreationGame } from './game'
import type { CreationState, Follower } from './schema'

type FollowerState = CombatState & Pick<CreationState, 'followers'>

export const followersOf = ({ followers }: FollowerState): Follower[] =>
  Object.values(followers).sort((a, b) => a.name.localeCompare(b.name) || (a.id < b.id ? -1 : 1))

export const isFighting = ({ foes, groups, fightId }: FollowerState, { foeId = '' }: Follower): boolean =>
  !!fightId && groups[foes[foeId]?.groupId ?? '']?.fightId === fightId

const canJoin = (state: FollowerState, follower: Follower): boolean => follower.hp > 0 && !isFighting(state, follower)

export const reinforcements = (state: FollowerState): Follower[] =>
  followersOf(state).filter((follower) => canJoin(state, follower))

export const hasReinforcements = (state: FollowerState): boolean =>
  Object.values(state.followers).some((follower) => canJoin(state, follower))

export function sendIn(game: CreationGame, follower: Follower, kind: Creature): void {
  const { state } = game
  const fight = needFight(state)
  // An id of its own keeps it from merging with others of its kind, and so losing its name.
  const creature = { ...kind, id: follower.id, name: follower.name }
  const { hd, hp, maxHp } = follower
  const members = rollVitals(game, { creature, hd, count: 1, method: 'typical' }).map((each) => ({
    ...each,
    hp: maxHp,
  }))
  spawn(game, fight, { creature, hd, members, range: 'close', ally: true })
  const foe =
    state.foes[
      groupsOf(state, fight)
        .find((group) => group.creature.id === follower.id)
        ?.foeIds.at(-1) ?? ''
    ]
  if (!foe) return
  foe.hp = hp
  follower.foeId = foe.id
}

/** Wounds taken in a fight stay with a follower once it is over. */
export function keepFollowers({ state }: { state: FollowerState }): void {
  for (const follower of entriesWhere(state.followers, ({ foeId }) => foeId)) {
    const foe = state.foes[follower.foeId as string]
    if (foe) Object.assign(follower, { hp: foe.hp, maxHp: foe.maxHp })
    else delete follower.foeId
  }
}
