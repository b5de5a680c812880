import { weaponInHand } from '../characters/equipment'
import { attacksOf, classOf, featureOf } from '../characters/party'
import type { Character } from '../characters/schema'
import { describeTest } from '../characters/tests'
import { conditionTimesLeft, endConditionsOn, removeConditions } from '../core/conditions'
import type { ConditionRule } from '../core/effects'
import { notify } from '../core/prompts'
import { isBeyond, type Harm } from '../core/terms'
import { judge, rollD20, succeeded } from '../dice/d20'
import { roll } from '../dice/roll'
import { harmsOf, readyWeapon, weaponDamage } from '../items/items'
import { hurt, type Hit } from './damage'
import { afflict, applyEffects, causeOf } from './effects'
import {
  currentFight,
  enemiesStanding,
  groupOfFoe,
  isFoe,
  nameOf,
  standingIn,
  type Combatant,
  type CombatGame,
} from './fight'
import { attackTest, prefersShooting } from './numbers'
import { FOES } from './order'
import type { CombatState, Foe, Group } from './schema'

export interface Striker {
  character: Character
  ranged: boolean
  harms: Harm[]
}

/** Damage entered on a character's turn is taken to come from the weapon that they would use. */
export function presumedStriker(state: CombatState, target: Combatant, stated?: Harm[]): Striker | undefined {
  const character = state.characters[currentFight(state)?.turn ?? '']
  if (!character || !isFoe(target)) return undefined
  const ranged = stated ? stated.includes('missile') : prefersShooting(character, groupOfFoe(state, target))
  return { character, ranged, harms: stated ?? harmsOf(weaponInHand(character, ranged)) }
}

/** Damage entered on the foes' turn is taken to come from those who face the victim. */
export function presumedAttackers(state: CombatState, victim: Character): Group | undefined {
  const fight = currentFight(state)
  if (fight?.turn !== FOES) return undefined
  const groups = enemiesStanding(state, fight)
  return groups.find((group) => standingIn(state, group).some(({ facing }) => facing === victim.id)) ?? groups[0]
}

/** It lasts to the end of the shooter's next turn. */
const COCKING: ConditionRule = { name: 'Cocking the crossbow', rounds: 1, ending: '{name}’s crossbow is cocked' }

export const isCocking = ({ conditions }: Character): boolean => conditions.some(({ name }) => name === COCKING.name)

function startCocking(game: CombatGame, character: Character): void {
  const earlier = character.conditions.find(({ name }) => name === COCKING.name)
  // Another hit of the same shot.
  if (earlier && conditionTimesLeft(game.state).get(earlier.id)) return
  if (earlier) {
    removeConditions(game.state, character, (each) => each === earlier)
    notify(game, `${character.name} shot an uncocked crossbow`, 'Cocking it takes an action. Undo, or let it stand.')
  }
  afflict(game, character, COCKING)
}

function noteShot(game: CombatGame, character: Character): void {
  const shooters = currentFight(game.state)?.shooters
  const item = readyWeapon(character.items, true)
  if (item?.weapon.usesAmmunition && !shooters?.includes(character.id)) shooters?.push(character.id)
  if (game.book.gear[item?.gearId ?? '']?.takesActionToCock) startCocking(game, character)
}

function noteAttack(state: CombatState, character: Character): void {
  endConditionsOn(state, character, 'attack')
  endConditionsOn(state, character, 'test')
}

/** A character's blow that has hit. */
export function strike(game: CombatGame, { character, ranged, harms }: Striker, foe: Foe, hit: Hit): void {
  const critical = hit.critical || character.conditions.some(({ criticals }) => criticals)
  hurt(game, foe, { amount: hit.amount, critical, harms, ignoresArmour: hit.ignoresArmour }, character)
  noteAttack(game.state, character)
  if (ranged) return noteShot(game, character)
  if (harms.includes('spell') || harms.includes('fire')) return
  const group = groupOfFoe(game.state, foe)
  if (!isBeyond(group.range, 'nearby')) group.range = 'close'
  for (const ability of group.creature.abilities)
    if (ability.kind === 'contact') applyEffects(game, character, ability.effects, causeOf(group, foe))
}

function rollDamage(game: CombatGame, character: Character, ranged: boolean, attacks: number): number {
  for (const { strikesFor, plusLevel } of character.conditions)
    if (strikesFor)
      return (
        roll(game.dice, strikesFor) +
        (plusLevel ? character.level : 0) +
        (attacks > 1 ? rollWeapon(game, character, ranged, attacks - 1) : 0)
      )
  return rollWeapon(game, character, ranged, attacks)
}

function rollWeapon(game: CombatGame, character: Character, ranged: boolean, attacks: number): number {
  const weapon = weaponInHand(character, ranged)
  if (weapon) {
    const { dice, edge } = weaponDamage(weapon, attacks)
    return roll(game.dice, dice, edge)
  }
  const unarmed = featureOf(game.book, character, 'unarmed')?.damage ?? classOf(game.book, character).unarmed
  let total = 0
  for (let left = attacks; left > 0; left--) total += roll(game.dice, unarmed)
  return total
}

/** Shares a character's attacks among foes: one d20 for each foe, and one damage die for each attack. */
export function rollAttacks(game: CombatGame, character: Character, foes: Foe[], wanted?: boolean): void {
  const { state } = game
  for (let index = 0; index < foes.length; index++) {
    const foe = foes[index] as Foe
    const group = groupOfFoe(state, foe)
    const ranged = wanted ?? prefersShooting(character, group)
    const attacks = Math.max(1, Math.ceil((attacksOf(game.book, character, ranged, foes.length) - index) / foes.length))
    const test = attackTest(game, character, group, ranged, foe)
    const verdict = judge(test, rollD20(game.dice, test.edge))
    if (!succeeded(verdict)) {
      game.log?.(`${character.name} misses ${nameOf(state, foe)}, needing ${describeTest(test)}`)
      if (ranged) noteShot(game, character)
      noteAttack(state, character)
      continue
    }
    const hit = { amount: rollDamage(game, character, ranged, attacks), critical: verdict === 'critical' }
    strike(game, { character, ranged, harms: harmsOf(weaponInHand(character, ranged)) }, foe, hit)
    if (verdict === 'cost' && game.log)
      notify(
        game,
        `${character.name} hits, at a cost`,
        'An exact roll: name a consequence, or undo to miss.',
        group.fightId,
      )
  }
}
