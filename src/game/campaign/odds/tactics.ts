import { weaponInHand } from '../../characters/equipment'
import { attacksOf, standingCharacter } from '../../characters/party'
import type { Character } from '../../characters/schema'
import { stillPossible } from '../../combat/blows'
import { lossFrom } from '../../combat/damage'
import { defend } from '../../combat/defence'
import {
  anyStanding,
  enemiesStanding,
  enemyGroups,
  foeOf,
  groupOfFoe,
  isStanding,
  standingIn,
  type CombatView,
} from '../../combat/fight'
import { weighNerve } from '../../combat/nerve'
import { isInReach, prefersShooting } from '../../combat/numbers'
import { FOES } from '../../combat/order'
import { dailyDieOf, usePower } from '../../combat/powers'
import type { Fight, Foe, Group } from '../../combat/schema'
import { isCocking, rollAttacks } from '../../combat/strikes'
import { isHelpless } from '../../core/conditions'
import { raise } from '../../core/prompts'
import { isBeyond } from '../../core/terms'
import { harmsOf } from '../../items/items'
import type { AbilityOf } from '../../library/stats'
import type { CampaignGame } from '../game'
import { answerPrompt } from '../prompts'

/** Rolls every prompt or takes its first choice. A morale roll goes straight to the test that could end the fight. */
export function answerAll(game: CampaignGame): void {
  const { prompts } = game.state
  // The latest first, so that what a blow raises is settled before the next blow.
  for (let prompt = prompts.at(-1); prompt; prompt = prompts.at(-1)) {
    const defender = prompt.kind === 'defence' && standingCharacter(game.state, prompt.characterId)
    if (prompt.kind === 'defence' && defender) {
      prompts.pop()
      const blows = stillPossible(game.state, prompt.blows)
      if (blows.length) defend(game, defender, blows)
    } else if (prompt.kind === 'morale') {
      prompts.pop()
      raise(game, { kind: 'rout', fightId: prompt.fightId, groupId: prompt.groupId, reaction: '' })
    } else answerPrompt(game, prompt, prompt.kind === 'control' ? { choice: 'skip' } : {})
  }
}

function canHurt({ state }: CombatView, character: Character, group: Group): boolean {
  const ranged = prefersShooting(character, group)
  if (!isInReach(character, group, ranged) || (ranged && isCocking(character))) return false
  const hit = { amount: 2, critical: false, harms: harmsOf(weaponInHand(character, ranged)), ignoresArmour: false }
  return lossFrom(state, foeOf(state, group.foeIds[0] as string), hit).amount > 0
}

function weakestFoe(view: CombatView, fight: Fight, character: Character, taken: Foe[]): Foe | undefined {
  let weakest: Foe | undefined
  for (const group of enemyGroups(view.state, fight))
    if (anyStanding(view.state, group) && canHurt(view, character, group))
      for (const foe of standingIn(view.state, group))
        if ((!weakest || foe.hp + foe.armour < weakest.hp + weakest.armour) && !taken.includes(foe)) weakest = foe
  return weakest
}

/** The weakest foe, and the next weakest for as long as another target brings another attack. */
export function targetsFor(view: CombatView, fight: Fight, character: Character): Foe[] {
  const first = isHelpless(character) ? undefined : weakestFoe(view, fight, character, [])
  if (!first) return []
  const targets = [first]
  const ranged = prefersShooting(character, groupOfFoe(view.state, first))
  const most = attacksOf(view.book, character, ranged)
  while (targets.length < most && attacksOf(view.book, character, ranged, targets.length) < most) {
    const foe = weakestFoe(view, fight, character, targets)
    if (!foe) break
    targets.push(foe)
  }
  return targets
}

/** The first power that a group has not yet used and can use now. */
export const nextPower = (group: Group, used: string[]): AbilityOf<'action'> | undefined =>
  group.creature.abilities.find(
    (power): power is AbilityOf<'action'> =>
      power.kind === 'action' &&
      power.targets !== 'self' &&
      !power.afterAnother &&
      !used.includes(power.name) &&
      !(power.eyeContact && group.averted) &&
      !isBeyond(group.range, 'nearby') &&
      dailyDieOf(group, power) !== 0,
  )

function foesUsePowers(game: CampaignGame, fight: Fight): void {
  for (const group of enemiesStanding(game.state, fight)) {
    const power = nextPower(group, group.spent)
    const user =
      power && standingIn(game.state, group).find((foe) => !isHelpless(foe) && dailyDieOf(group, power, foe.id) !== 0)
    if (!user) continue
    group.spent.push(power.name)
    usePower(game, user, power)
  }
}

export function takeTurn(game: CampaignGame, fight: Fight, turn: string): void {
  if (turn === FOES) foesUsePowers(game, fight)
  answerAll(game)
  const character = standingCharacter(game.state, turn)
  if (!character) return
  const targets = targetsFor(game, fight, character)
  rollAttacks(game, character, targets)
  // As in play, a fall may break their nerve before the next turn begins.
  if (!targets.every(isStanding)) weighNerve(game, fight)
  answerAll(game)
}
