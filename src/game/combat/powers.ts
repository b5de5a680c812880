import { standingParty } from '../characters/party'
import { pick } from '../dice/dice'
import { Refusal } from '../dice/refusal'
import { roll } from '../dice/roll'
import { describeUsage, usageAfter } from '../dice/usage'
import type { AbilityOf } from '../library/stats'
import { strikeOff } from './blows'
import { applyEffects, causeOf } from './effects'
import {
  enemiesStanding,
  groupOf,
  isStanding,
  membersOf,
  nameOf,
  needFight,
  type Combatant,
  type CombatGame,
} from './fight'
import type { Foe, Group } from './schema'

/** What is left today of a power's usage die, if it has one. */
export const dailyDieOf = (group: Group, { name, daily }: AbilityOf<'action'>): number | undefined =>
  group.dailyDice.find((each) => each.name === name)?.die ?? daily

function rollTargets(game: CombatGame, group: Group, targets: string): Combatant[] {
  const { state } = game
  const left: Combatant[] = group.ally
    ? enemiesStanding(state, needFight(state)).flatMap((enemy) => membersOf(state, enemy).filter(isStanding))
    : standingParty(state)
  const count = roll(game.dice, targets)
  if (count >= left.length) return left
  return Array.from({ length: count }).flatMap(() => left.splice(left.indexOf(pick(game.dice, left)), 1))
}

/** A gaze, a spray or a meal, in place of one foe's attacks. Its victims are rolled unless the referee names them. */
export function usePower(game: CombatGame, foe: Foe, power: AbilityOf<'action'>, named?: Combatant[]): void {
  const group = groupOf(game.state, foe.groupId)
  const die = dailyDieOf(group, power)
  if (die === 0) throw new Refusal(`${power.name}: used up until dawn.`)
  const targets = power.targets === 'self' ? [foe] : (named ?? rollTargets(game, group, power.targets))
  game.log?.(`${nameOf(game.state, foe)}: ${power.name}`)
  strikeOff(game.state, foe.id)
  for (const target of targets) applyEffects(game, target, power.effects, causeOf(group, foe))
  if (!die) return
  const left = usageAfter(die, game.dice(die))
  group.dailyDice = [...group.dailyDice.filter(({ name }) => name !== power.name), { name: power.name, die: left }]
  game.log?.(`${power.name}: ${describeUsage(left)}`)
}
