import type { HouseRules } from '../core/schema'
import type { Dice } from '../dice/dice'
import { roll } from '../dice/roll'
import { stepDie } from '../dice/usage'
import type { Ability, Attack, Creature } from './creature-schema'
import { SIZE_NAMES } from './terms'

const DAMAGE_BY_HD = ['d4', 'd6', '2d4', 'd10', 'd12', 'd6+d8', '2d8', '3d6', '2d10', 'd10+d12']

export const damageByHd = (hd: number): string => DAMAGE_BY_HD[hd - 1] ?? `d10+d12+${hd - 10}`

export const damageOf = (attack: Attack, hd: number): string => attack.damage ?? damageByHd(hd)

export const countOf = ({ count = 1 }: Attack, hd: number): number =>
  count === 'hd' ? hd : count === 'hd+1' ? hd + 1 : count

/** 0 for none. */
export function armourDieOf(creature: Creature, hd: number, rule: HouseRules['monsterArmour'] = 'capped'): number {
  if (creature.armourDie) return creature.armourDie
  if (hd < 3) return 0
  const die = stepDie(4, Math.floor((hd - 3) / 2))
  return rule === 'capped' ? Math.min(die, 12) : die
}

export const HP_METHODS = ['rolled', 'typical', 'maximum'] as const
export type HpMethod = (typeof HP_METHODS)[number]

export function rollHp(dice: Dice, creature: Creature, hd: number, method: HpMethod = 'rolled'): number {
  if (creature.fixedHp) return creature.fixedHp
  if (method === 'rolled') return roll(dice, `${hd}d${creature.hpDie}`)
  return (hd * creature.hpDie) / (method === 'typical' ? 2 : 1)
}

/** Rolled once for a group: by the table's dice, the creature's own, or the size die. */
export function rollHd(dice: Dice, creature: Creature, hdDice = creature.hdDice): number {
  const [least, medium, large] = creature.hd
  if (hdDice) return Math.max(roll(dice, hdDice), creature.hdIsMinimum ? least : 1)
  if (!medium || !large) return least
  const size = dice(6)
  return size <= 2 ? least : size <= 5 ? medium : large
}

export const numberDiceOf = (creature: Creature, hd: number): string =>
  creature.number ?? (hd <= 4 ? 'd6' : hd <= 8 ? 'd3' : '1')

export const sizeOf = (creature: Creature, hd: number): string | undefined =>
  creature.hd.length > 1 ? SIZE_NAMES[(creature.hd as number[]).indexOf(hd)] : undefined

export const describeHd = ({ hd, hdIsMinimum }: { hd: number[]; hdIsMinimum?: true }): string =>
  hd.join('/') + (hdIsMinimum ? '+' : '')

export function describeAttack(attack: Attack, hd: number): string {
  const count = countOf(attack, hd)
  const damage = damageOf(attack, hd)
  const name = attack.name === 'Attack' && count === 1 ? 'damage' : attack.name.toLowerCase()
  return `${count > 1 ? `${count} × ` : ''}${name}${damage === '0' ? '' : ` ${damage}`}`
}

export type AbilityOf<Kind extends Ability['kind']> = Extract<Ability, { kind: Kind }>

export const abilityOf = <Kind extends Ability['kind']>(creature: Creature, kind: Kind): AbilityOf<Kind> | undefined =>
  creature.abilities.find((ability): ability is AbilityOf<Kind> => ability.kind === kind)
