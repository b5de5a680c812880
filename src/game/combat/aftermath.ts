import { characterOf, party } from '../characters/party'
import { askUsage, suppliesOf } from '../characters/supplies'
import { removeConditions } from '../core/conditions'
import { unset } from '../core/memo'
import { entriesWhere, need, removeWhere } from '../core/play'
import { choices, notify, raise, type PromptTable } from '../core/prompts'
import { nextAfter, TURN } from '../core/time'
import { timersOf } from '../core/timers'
import { roll } from '../dice/roll'
import { abilityOf } from '../library/stats'
import { layToRest, setHp } from './damage'
import { fallenParty, foesOf, groupsOf, isStanding, membersOf, nameOf, type CombatGame, type CombatView } from './fight'
import { askFate, die } from './out-of-action'
import { removeFoes, rollVitals, spawn, takeUpFight } from './roster'
import type { CombatState, Fight, Foe, Group } from './schema'
import { dropTurnPrompts } from './turns'

export interface Checklist {
  /** Parks the survivors as they are, to be met again. */
  retreat: boolean
  leftBehind: string[]
  /** Characters who owe an ammunition roll. */
  shooters: string[]
  /** Groups whose fallen are burned or otherwise kept from rising. */
  layToRest: string[]
  harvest: string[]
  finishTurn: boolean
}

const fallen = (state: CombatState, group: Group): Foe[] => membersOf(state, group).filter(({ hp }) => !hp)

export const risingIn = (state: CombatState, group: Group): Foe[] =>
  abilityOf(group.creature, 'regeneration') ? fallen(state, group).filter(({ laidToRest }) => !laidToRest) : []

export const carcassesIn = (state: CombatState, group: Group): Foe[] =>
  abilityOf(group.creature, 'carcass') ? fallen(state, group).filter(({ harvested }) => !harvested) : []

export function layGroupToRest(game: CombatGame, group: Group): void {
  const bodies = risingIn(game.state, group)
  for (const foe of bodies) layToRest(game.state, foe)
  if (bodies.length) game.log?.(`${bodies.length} ${group.creature.name} will not rise again`)
}

function harvest(game: CombatGame, group: Group): void {
  const carcass = abilityOf(group.creature, 'carcass')
  const bodies = carcassesIn(game.state, group)
  if (!carcass || !bodies.length) return
  let worth = 0
  for (const foe of bodies) {
    foe.harvested = true
    worth += roll(game.dice, carcass.worth)
  }
  const text = `${carcass.part} of ${bodies.length} ${group.creature.name}: ${worth} káitars`
  game.log?.(text)
  notify(game, 'Spoils', text)
}

/** The fight being fought lets go of the party: holds end, and it is too late to turn a blow aside. */
export function disengage(game: CombatGame): void {
  const { state } = game
  dropTurnPrompts(state)
  for (const character of party(state)) {
    removeConditions(state, character, ({ held }) => !!held)
    // The fallen keep theirs until their fate is known, since it names their killer.
    if (character.hp) delete character.lastBlow
    for (const { id, removal } of character.conditions)
      if (removal && !state.prompts.some((prompt) => prompt.kind === 'removal' && prompt.conditionId === id))
        raise(game, { kind: 'removal', characterId: character.id, conditionId: id })
  }
}

/** Whoever meets these foes again starts a new fight with those who are left. */
function regroup(state: CombatState, group: Group): void {
  if (group.spent.length) group.spent = []
  for (const foe of membersOf(state, group)) if (!isStanding(foe)) foe.lostEarlier = true
}

export function endFight(game: CombatGame, fight: Fight, list: Checklist): void {
  const { state } = game
  game.log?.(`${list.retreat ? 'The party retreats' : 'The fight ends'}: ${fight.name}`)
  disengage(game)
  for (const character of fallenParty(state))
    if (list.leftBehind.includes(character.id)) die(game, character, 'is left behind, and is dead')
  for (const group of groupsOf(state, fight)) {
    if (list.layToRest.includes(group.id)) layGroupToRest(game, group)
    if (list.harvest.includes(group.id)) harvest(game, group)
    regroup(state, group)
  }
  const shooters = party(state).filter(({ id }) => list.shooters.includes(id))
  askUsage(game, 'Ammunition', suppliesOf(shooters, 'ammunition'))

  removeWhere(state.prompts, (prompt) => prompt.kind === 'notice' && prompt.fightId === fight.id)
  const fought = fight.round > 0
  Object.assign(fight, { round: 0, early: {}, acted: [], shooters: [], spent: [] })
  delete fight.turn
  delete fight.surprise
  delete state.fightId
  if (!list.retreat) fight.over = true
  game.emit({ kind: 'scene', scene: { kind: 'title' } })
  const minutes = list.finishTurn ? nextAfter(state.clock, TURN) - state.clock : Number(fought)
  if (minutes) game.emit({ kind: 'time-passes', minutes, activity: 'wait' })
}

/** Out of danger, the fallen learn their fate, and ended fights that nothing needs any more are forgotten. */
export function tidyAfterFights(game: CombatGame): void {
  const { state } = game
  if (!state.fightId) for (const character of fallenParty(state)) askFate(game, character)
  for (const fight of entriesWhere(state.fights, ({ over }) => over)) {
    const within = (groupId: string | undefined): boolean => !!groupId && fight.groupIds.includes(groupId)
    const needed =
      fallenParty(state).some(({ lastBlow }) => within(lastBlow?.groupId)) ||
      timersOf(state).some(({ event }) =>
        within('groupId' in event ? event.groupId : 'foeId' in event ? state.foes[event.foeId]?.groupId : undefined),
      )
    if (!needed) discardFight(state, fight)
  }
}

export function discardFight(state: CombatState, fight: Fight): void {
  removeFoes(state, foesOf(state, fight))
  if (state.fightId === fight.id) delete state.fightId
  delete state.fights[fight.id]
}

function announceRising(game: CombatGame, { fightId, creature: { name } }: Group): void {
  unset(game.state, need(game.state.fights, fightId, 'fight'), 'over')
  if (!game.state.prompts.some((prompt) => prompt.kind === 'risen' && prompt.fightId === fightId))
    raise(game, { kind: 'risen', fightId, name })
}

export function foeRises(game: CombatGame, foeId: string): void {
  const foe = game.state.foes[foeId]
  if (!foe) return
  setHp(game, foe, foe.maxHp)
  game.log?.(`${nameOf(game.state, foe)} rises again, with ${foe.hp} HP`)
  announceRising(game, need(game.state.groups, foe.groupId, 'group'))
}

export function victimRises(
  game: CombatGame,
  { characterId, groupId }: { characterId: string; groupId: string },
): void {
  const { state } = game
  const group = state.groups[groupId]
  if (!group || !state.characters[characterId]?.dead) return
  const { creature, hd, range } = group
  game.log?.(`${characterOf(state, characterId).name} rises as ${creature.name}`)
  const members = rollVitals(game, { creature, hd, count: 1 })
  spawn(game, need(state.fights, group.fightId, 'fight'), { creature, hd, range, members })
  announceRising(game, group)
}

export const risingPrompts: PromptTable<CombatView, CombatGame, 'risen'> = {
  risen: {
    stands: ({ state }, { fightId }) => state.fights[fightId],
    describe: ({ state }, { fightId, name }) => ({
      title: `${name} rising from the dead`,
      detail: `In “${state.fights[fightId]?.name}”.`,
      choices: choices({ leave: 'Noted', fight: state.fightId !== fightId && 'Fight them' }),
    }),
    answer(game, { fightId }, { choice }) {
      if (choice === 'fight') takeUpFight(game, need(game.state.fights, fightId, 'fight'))
    },
  },
}
