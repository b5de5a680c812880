import { party, type PartyView } from '../characters/party'
import type { Character } from '../characters/schema'
import type { WithMemo } from '../core/memo'
import { need, type Play } from '../core/play'
import { Refusal } from '../dice/refusal'
import type { Library } from '../library/library'
import type { CombatState, Fight, Foe, Group } from './schema'

export interface CombatView extends PartyView {
  state: CombatState
}
export type CombatGame = Play & CombatView & { library: Library }

export type Combatant = Character | Foe

export const isFoe = (body: Combatant): body is Foe => 'groupId' in body

export const currentFight = (state: CombatState): Fight | undefined =>
  state.fightId ? state.fights[state.fightId] : undefined

/** The current fight, once the players know of it. One begun with hidden foes alone is still a secret. */
export function knownFight(state: CombatState): Fight | undefined {
  const fight = currentFight(state)
  return fight?.round || fight?.lettersGiven ? fight : undefined
}

export function needFight(state: CombatState): Fight {
  const fight = currentFight(state)
  if (!fight) throw new Refusal('There is no fight. Add foes to start one, as in “6 mrur”.')
  return fight
}

export const groupOf = (state: CombatState, id: string): Group => need(state.groups, id, 'group')
export const fightOf = (state: CombatState, group: Group): Fight => need(state.fights, group.fightId, 'fight')
export const foeOf = (state: Pick<CombatState, 'foes'>, id: string): Foe => need(state.foes, id, 'foe')
export const findBody = (state: CombatState, id: string): Combatant | undefined =>
  state.characters[id] ?? state.foes[id]
export const bodyOf = (state: CombatState, id: string): Combatant =>
  state.characters[id] ?? need(state.foes, id, 'target')

// A memo is out of date once someone has risen to join the fight.
export const groupsOf = (state: CombatState, fight: WithMemo<Fight, { groups: Group[] }>): Group[] =>
  fight.memo?.groups.length === fight.groupIds.length
    ? fight.memo.groups
    : fight.groupIds.map((id) => groupOf(state, id))
export const membersOf = (state: Pick<CombatState, 'foes'>, group: WithMemo<Group, { members: Foe[] }>): Foe[] =>
  group.memo?.members.length === group.foeIds.length ? group.memo.members : group.foeIds.map((id) => foeOf(state, id))
export const foesOf = (state: CombatState, fight: Fight): Foe[] =>
  groupsOf(state, fight).flatMap((group) => membersOf(state, group))

export const isStanding = (foe: Foe): boolean => foe.hp > 0 && !foe.fled

export const anyStanding = (state: CombatState, group: Group): boolean => membersOf(state, group).some(isStanding)

export const anyShownStanding = (state: CombatState, group: Group): boolean =>
  group.foeIds.some((id) => {
    const foe = foeOf(state, id)
    return !foe.hidden && isStanding(foe)
  })

/** Groups that are fighting the party, fallen or not. */
export const enemyGroups = (state: CombatState, fight: Fight): Group[] =>
  groupsOf(state, fight).filter((group) => !group.ally && !group.dormant)

export const enemiesStanding = (state: CombatState, fight: Fight): Group[] =>
  enemyGroups(state, fight).filter((group) => anyStanding(state, group))

/** A group of the fight being fought, with someone left in it. */
export function activeGroup(state: CombatState, id: string): Group | undefined {
  const group = state.groups[id]
  return group && group.fightId === state.fightId && anyStanding(state, group) ? group : undefined
}

export const standingIn = (state: CombatState, group: Group): Foe[] => membersOf(state, group).filter(isStanding)

export const highestHd = (groups: Group[]): number => groups.reduce((most, { hd }) => Math.max(most, hd), 0)

/** a to z, then aa, ab and so on. */
export function letterAt(index: number): string {
  return (index >= 26 ? letterAt(Math.floor(index / 26) - 1) : '') + String.fromCharCode(97 + (index % 26))
}

export const byLetter = (a: string, b: string): number => a.length - b.length || (a < b ? -1 : Number(a > b))

/** As the referee knows them. */
export function nameOf(state: CombatState, body: Combatant): string {
  if (!isFoe(body)) return body.name
  const { creature } = groupOf(state, body.groupId)
  return body.letter ? `${creature.name} ${body.letter}` : `Hidden ${creature.name}`
}

export const parkedFights = (state: CombatState): Fight[] =>
  Object.values(state.fights)
    .filter((fight) => !fight.over && fight.id !== state.fightId)
    .sort((a, b) => a.name.localeCompare(b.name))

export const fallenParty = (state: CombatState): Character[] => party(state).filter(({ hp }) => hp === 0)
