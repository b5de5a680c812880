import { party, type PartyView } from '../characters/party'
import type { Character } from '../characters/schema'
import { isHelpless } from '../core/conditions'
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

export interface Tally {
  total: number
  standing: number
  down: number
}

export type MemoGroup = WithMemo<Group, { members: Foe[]; standing: Foe[] | undefined; tally: Tally | undefined }>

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
export const groupOfFoe = (state: CombatState, foe: WithMemo<Foe, Group>): Group =>
  foe.memo ?? groupOf(state, foe.groupId)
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
export const membersOf = (state: Pick<CombatState, 'foes'>, group: MemoGroup): Foe[] =>
  group.memo?.members.length === group.foeIds.length ? group.memo.members : group.foeIds.map((id) => foeOf(state, id))
export const foesOf = (state: CombatState, fight: Fight): Foe[] =>
  groupsOf(state, fight).flatMap((group) => membersOf(state, group))

export const isStanding = (foe: Foe): boolean => foe.hp > 0 && !foe.fled

export const canAct = (foe: Foe): boolean => isStanding(foe) && !isHelpless(foe)

export function standingIn(state: CombatState, group: MemoGroup): readonly Foe[] {
  const { memo } = group
  return memo
    ? (memo.standing ??= membersOf(state, group).filter(isStanding))
    : membersOf(state, group).filter(isStanding)
}

export const anyStanding = (state: CombatState, group: MemoGroup): boolean =>
  group.memo ? standingIn(state, group).length > 0 : group.foeIds.some((id) => isStanding(foeOf(state, id)))

/** Whatever makes one of a group fall, flee, rise or arrive says so here. */
export function recount({ memo }: MemoGroup): void {
  if (memo) memo.standing = memo.tally = undefined
}

export const anyShownStanding = (state: CombatState, group: Group): boolean =>
  group.foeIds.some((id) => {
    const foe = foeOf(state, id)
    return !foe.hidden && isStanding(foe)
  })

const isEnemy = ({ ally, dormant }: Group): boolean => !ally && !dormant

/** Groups that are fighting the party, fallen or not. */
export function enemyGroups(state: CombatState, fight: Fight): readonly Group[] {
  const groups = groupsOf(state, fight)
  return groups.every(isEnemy) ? groups : groups.filter(isEnemy)
}

export function enemiesStanding(state: CombatState, fight: Fight): readonly Group[] {
  const groups = enemyGroups(state, fight)
  for (const group of groups) if (!anyStanding(state, group)) return groups.filter((each) => anyStanding(state, each))
  return groups
}

/** A group of the fight being fought, with someone left in it. */
export function activeGroup(state: CombatState, id: string): Group | undefined {
  const group = state.groups[id]
  return group && group.fightId === state.fightId && anyStanding(state, group) ? group : undefined
}

export const highestHd = (groups: readonly Group[]): number => groups.reduce((most, { hd }) => Math.max(most, hd), 0)

/** a to z, then aa, ab and so on. */
export function letterAt(index: number): string {
  return (index >= 26 ? letterAt(Math.floor(index / 26) - 1) : '') + String.fromCharCode(97 + (index % 26))
}

export const byLetter = (a: string, b: string): number => a.length - b.length || (a < b ? -1 : Number(a > b))

/** As the referee knows them. */
export function nameOf(state: CombatState, body: Combatant): string {
  if (!isFoe(body)) return body.name
  const { creature } = groupOfFoe(state, body)
  return body.letter ? `${creature.name} ${body.letter}` : `Hidden ${creature.name}`
}

export const parkedFights = (state: CombatState): Fight[] =>
  Object.values(state.fights)
    .filter((fight) => !fight.over && fight.id !== state.fightId)
    .sort((a, b) => a.name.localeCompare(b.name))

export const fallenParty = (state: CombatState): Character[] => party(state).filter(({ hp }) => hp === 0)
