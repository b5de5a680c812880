import { party } from '../characters/party'
import { removeWhere } from '../core/play'
import { MAX_COMBATANTS, type Range } from '../core/terms'
import { cancelTimers } from '../core/timers'
import type { Dice } from '../dice/dice'
import { Refusal } from '../dice/refusal'
import type { Creature } from '../library/creature-schema'
import { abilityOf, armourDieOf, rollHp, type HpMethod } from '../library/stats'
import { release } from './damage'
import { currentFight, groupOf, groupsOf, letterAt, recount, type CombatGame } from './fight'
import { orderAttacks } from './onslaught'
import { askOpening } from './opening'
import { FOES } from './order'
import type { CombatState, Fight, Foe, Group } from './schema'
import { shelvePrompts } from './turns'

export interface Vitals {
  hp: number
  armour: number
}

export interface Arrival {
  creature: Creature
  hd: number
  members: Vitals[]
  range: Range
  alias?: string
  hidden?: boolean
  dormant?: boolean
  ally?: boolean
}

export function checkHeadcount(count: number): void {
  if (count > MAX_COMBATANTS) throw new Refusal('A fight can hold at most 1,000 combatants.')
}

export function rollVitals(
  { dice, state }: { dice: Dice; state: Pick<CombatState, 'houseRules'> },
  { creature, hd, count, method }: { creature: Creature; hd: number; count: number; method?: HpMethod },
): Vitals[] {
  checkHeadcount(count)
  const armourDie = armourDieOf(creature, hd, state.houseRules.monsterArmour)
  return Array.from({ length: count }, () => ({
    hp: rollHp(dice, creature, hd, method),
    armour: armourDie && dice(armourDie),
  }))
}

export function parkFight(game: CombatGame): void {
  const fight = currentFight(game.state)
  if (!fight) return
  delete game.state.fightId
  shelvePrompts(game.state, fight)
  game.log?.(`Parked: ${fight.name}`)
}

export function takeUpFight(game: CombatGame, fight: Fight): void {
  parkFight(game)
  game.state.fightId = fight.id
  delete fight.over
  // The Hit Die is taken at the rest, not saved up for the middle of the next fight.
  removeWhere(game.state.prompts, ({ kind }) => kind === 'hit-die')
  if (fight.shelved) game.state.prompts.push(...fight.shelved)
  delete fight.shelved
  if (!fight.round) askOpening(game, fight)
}

/** A fight that nobody is fighting yet. */
export function newFight(game: CombatGame, name: string): Fight {
  const id = game.newId()
  return (game.state.fights[id] = {
    id,
    name: name.slice(0, 120).trim(),
    round: 0,
    early: {},
    acted: [],
    groupIds: [],
    focus: [],
    lettersGiven: 0,
    spent: [],
    shooters: [],
  })
}

export function startFight(game: CombatGame, name: string): Fight {
  const fight = newFight(game, name)
  takeUpFight(game, fight)
  return fight
}

/** Letters come at reveal, so that the players see no gap where a hidden foe is. */
export function reveal(fight: Fight, foe: Foe): void {
  delete foe.hidden
  foe.letter ??= letterAt(fight.lettersGiven++)
}

export const spawnsHidden = (state: CombatState, creature: Creature): boolean => {
  const unseen = abilityOf(creature, 'unseen')
  return !!unseen && !party(state).some(({ species }) => species === unseen.seenBy)
}

function groupFor(game: CombatGame, fight: Fight, arrival: Arrival): Group {
  const { creature, hd, range, alias, hidden, dormant, ally } = arrival
  const alike = groupsOf(game.state, fight).find(
    (group) =>
      group.creature.id === creature.id &&
      group.creature.hpDie === creature.hpDie &&
      group.hd === hd &&
      // Reinforcements keep the alias of those they join, or they would give the name away.
      (!alias || group.alias === alias) &&
      (group.range === range || (group.range === 'close' && range === 'nearby')) &&
      !group.ally === !ally &&
      !group.dormant === !dormant &&
      // Shown foes would take on the range and focus of a hidden group, and betray it through the numbers.
      (hidden || group.foeIds.some((id) => game.state.foes[id]?.letter)),
  )
  if (alike) return alike
  const known =
    alias ?? groupsOf(game.state, fight).find((group) => group.alias && group.creature.id === creature.id)?.alias
  const id = game.newId()
  fight.groupIds.push(id)
  return (game.state.groups[id] = {
    id,
    fightId: fight.id,
    creature,
    hd,
    range,
    foeIds: [],
    spent: [],
    dailyDice: [],
    ...(known && { alias: known }),
    ...(dormant && { dormant }),
    ...(ally && { ally }),
  })
}

export function spawn(game: CombatGame, fight: Fight, arrival: Arrival): void {
  const { state } = game
  const { creature, members, dormant, ally } = arrival
  const present = groupsOf(state, fight).reduce((count, { foeIds }) => count + foeIds.length, party(state).length)
  checkHeadcount(present + members.length)
  const hidden = arrival.hidden ?? (dormant || (!ally && spawnsHidden(state, creature)))
  const group = groupFor(game, fight, { ...arrival, hidden })
  const foes = members.map(({ hp, armour }) => {
    const foe: Foe = { id: game.newId(), groupId: group.id, hp, maxHp: hp, armour, conditions: [], hidden: true }
    if (!hidden) reveal(fight, foe)
    group.foeIds.push(foe.id)
    return (state.foes[foe.id] = foe)
  })
  recount(group)
  game.log?.(
    `${ally ? 'Allies' : 'Foes'}: ${members.length} ${creature.name}, ${arrival.hd} HD${hidden ? ', hidden' : ''}`,
  )
  joinFoesTurn(game, fight, group, foes)
}

/** Foes who arrive or wake during the foes' turn act in it. */
export function joinFoesTurn(game: CombatGame, fight: Fight, group: Group, foes: Foe[]): void {
  if (fight.id === game.state.fightId && fight.turn === FOES && !group.ally && !group.dormant)
    orderAttacks(game, group, foes)
}

export function removeFoes(state: CombatState, foes: Foe[]): void {
  const ids = new Set(foes.map(({ id }) => id))
  const groups = [...new Set(foes.map(({ groupId }) => groupId))].map((id) => groupOf(state, id))
  for (const foe of foes) {
    release(state, foe)
    delete state.foes[foe.id]
  }
  cancelTimers(state, (event) => 'foeId' in event && ids.has(event.foeId))
  for (const group of groups) {
    group.foeIds = group.foeIds.filter((id) => !ids.has(id))
    if (group.foeIds.length) continue
    removeWhere(state.fights[group.fightId]?.groupIds ?? [], (id) => id === group.id)
    cancelTimers(state, (event) => 'groupId' in event && event.groupId === group.id)
    delete state.groups[group.id]
  }
}
