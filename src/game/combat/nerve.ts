import { bySeats, isUp } from '../characters/party'
import { firstTime, forReading } from '../core/play'
import { raise } from '../core/prompts'
import type { Harm } from '../core/terms'
import { abilityOf, type AbilityOf } from '../library/stats'
import {
  anyStanding,
  enemyGroups,
  fightOf,
  groupOfFoe,
  groupsOf,
  isStanding,
  membersOf,
  nameOf,
  type CombatGame,
  type MemoGroup,
  type Tally,
} from './fight'
import type { CombatState, Fight, Foe, Group } from './schema'

/** From this many, copying the list of every foe in the campaign is quicker than making a draft of each member. */
const HORDE = 50

const membersToRead = (state: CombatState, group: Group): readonly Foe[] =>
  membersOf(group.foeIds.length < HORDE ? state : { foes: forReading(state.foes) }, group)

function tallyOf(state: CombatState, group: MemoGroup): Tally {
  if (group.memo?.tally) return group.memo.tally
  const count = { total: 0, standing: 0, down: 0 }
  for (const foe of group.memo?.members ?? membersToRead(state, forReading(group))) {
    if (foe.lostEarlier && !isStanding(foe)) continue
    count.total++
    if (isStanding(foe)) count.standing++
    else if (!foe.fled) count.down++
  }
  if (group.memo) group.memo.tally = count
  return count
}

export function tally(state: CombatState, groups: readonly Group[]): Tally {
  const count = { total: 0, standing: 0, down: 0 }
  for (const group of groups) {
    const { total, standing, down } = tallyOf(state, group)
    count.total += total
    count.standing += standing
    count.down += down
  }
  return count
}

export const moralePoint = ({ total }: Tally): number => Math.ceil(total / 2)

/** Whether anyone is left in the group who could lose heart. */
export function canBreak(state: CombatState, group: Group): boolean {
  const nerve = abilityOf(group.creature, 'morale')?.nerve
  if (nerve === 'fearless' || !anyStanding(state, group)) return false
  if (nerve !== 'with-kin') return true
  const kin = groupsOf(state, fightOf(state, group)).filter(
    ({ creature, ally, dormant }) => creature.id === group.creature.id && ally === group.ally && !dormant,
  )
  return tally(state, kin).standing === 1
}

const anyCanBreak = (state: CombatState, groups: readonly Group[]): boolean =>
  groups.some((group) => canBreak(state, group))

/** A check of its morale is waiting already, its own or that of all the foes. */
const isWavering = (state: CombatState, group: Group): boolean =>
  state.prompts.some(
    (prompt) =>
      (prompt.kind === 'morale' || prompt.kind === 'rout') &&
      (prompt.groupId ? prompt.groupId === group.id : prompt.fightId === group.fightId && canBreak(state, group)),
  )

function giveWay(game: CombatGame, group: Group, { response }: AbilityOf<'breaks'>, why: string, foe?: Foe): void {
  if (response === 'flee') raise(game, { kind: 'flight', groupId: group.id, why, ...(foe && { foeId: foe.id }) })
  else if (!isWavering(game.state, group))
    raise(game, { kind: 'morale', fightId: group.fightId, groupId: group.id, why })
}

/** What one blow does to the nerve of a foe that survives it. */
export function flinch(game: CombatGame, foe: Foe, loss: { hp: number }, harms?: readonly Harm[]): void {
  const group = groupOfFoe(game.state, foe)
  for (const ability of group.creature.abilities) {
    if (ability.kind !== 'breaks') continue
    const struck = ability.when === 'hit-for' && loss.hp >= (ability.amount ?? 1)
    const burned = ability.when === 'fire' && harms?.includes('fire')
    const asked = game.state.prompts.some(
      (prompt) =>
        (prompt.kind === 'flight' && prompt.foeId === foe.id) ||
        ((prompt.kind === 'morale' || prompt.kind === 'rout') && prompt.groupId === group.id),
    )
    if ((struck || burned) && !asked)
      giveWay(
        game,
        group,
        ability,
        `${nameOf(game.state, foe)} ${struck ? `was hit for ${loss.hp}` : 'was burned'}`,
        foe,
      )
  }
}

/** Morale at half down, allies who waver, and creatures that do not like the odds. Each happens once. */
export function weighNerve(game: CombatGame, fight: Fight): void {
  const state: CombatState = game.state
  const enemies = enemyGroups(state, fight)
  const foes = tally(state, enemies)
  if (!foes.standing) return

  if (foes.down >= moralePoint(foes) && !fight.spent.includes('morale') && anyCanBreak(state, enemies)) {
    fight.spent.push('morale')
    raise(game, { kind: 'morale', fightId: fight.id, why: `${foes.down} of ${foes.total} are down` })
  }

  let friends = 0
  for (const group of groupsOf(state, fight)) {
    if (!group.ally || group.dormant) continue
    const allies = tally(state, [group])
    friends += allies.standing
    if (allies.down >= moralePoint(allies) && canBreak(state, group) && firstTime(group, 'rally'))
      raise(game, { kind: 'rally', groupId: group.id })
  }

  for (const group of enemies)
    for (const ability of group.creature.abilities) {
      if (ability.kind !== 'breaks' || group.spent.includes(ability.name)) continue
      if (ability.unlessSurprise && fight.surprise === 'foes') continue
      let lead = foes.standing - friends
      let feared = false
      for (const character of bySeats(state)) {
        if (!isUp(character)) continue
        lead--
        feared ||= character.species === ability.species
      }
      const breaks =
        ability.when === 'confronted' ||
        (ability.when === 'outnumbered' && lead < 0) ||
        (ability.when === 'short-of-lead' && lead < (ability.amount ?? 1)) ||
        (ability.when === 'species' && feared)
      if (breaks && firstTime(group, ability.name)) giveWay(game, group, ability, ability.text)
    }
}
