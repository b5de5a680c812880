import { standingCharacter } from '../../characters/party'
import type { Character } from '../../characters/schema'
import { lossFrom } from '../../combat/damage'
import { enemiesStanding, foeOf, isStanding, membersOf } from '../../combat/fight'
import { isInReach, prefersShooting } from '../../combat/numbers'
import { FOES } from '../../combat/order'
import { dailyDieOf, usePower } from '../../combat/powers'
import type { Fight, Foe } from '../../combat/schema'
import { rollAttacks } from '../../combat/strikes'
import { isHelpless } from '../../core/conditions'
import { firstTime } from '../../core/play'
import { raise } from '../../core/prompts'
import { isBeyond } from '../../core/terms'
import { harmsOf, readyWeapon } from '../../items/items'
import type { CampaignGame } from '../game'
import { answerPrompt } from '../prompts'

/** Rolls every prompt or takes its first choice. A morale roll goes straight to the test that could end the fight. */
export function answerAll(game: CampaignGame): void {
  const { prompts } = game.state
  // The latest first, so that what a blow raises is settled before the next blow.
  for (let prompt = prompts.at(-1); prompt; prompt = prompts.at(-1)) {
    if (prompt.kind === 'morale') {
      prompts.pop()
      raise(game, { ...prompt, kind: 'rout', reaction: '' })
    } else answerPrompt(game, prompt, prompt.kind === 'control' ? { choice: 'skip' } : {})
  }
}

function characterActs(game: CampaignGame, fight: Fight, character: Character): void {
  const { state } = game
  let weakest: Foe | undefined
  const groups = enemiesStanding(state, fight)
  for (const group of groups) {
    const ranged = prefersShooting(character, group)
    if (!isInReach(character, group, ranged)) continue
    const hit = { amount: 2, harms: harmsOf(readyWeapon(character.items, ranged)) }
    if (!lossFrom(state, foeOf(state, group.foeIds[0] as string), hit).amount) continue
    for (const id of group.foeIds) {
      const foe = foeOf(state, id)
      if (isStanding(foe) && (!weakest || foe.hp + foe.armour < weakest.hp + weakest.armour)) weakest = foe
    }
  }
  if (weakest) rollAttacks(game, character, [weakest])
}

function foesUsePowers(game: CampaignGame, fight: Fight): void {
  for (const group of enemiesStanding(game.state, fight))
    for (const power of group.creature.abilities) {
      if (power.kind !== 'action' || power.targets === 'self' || power.afterAnother) continue
      if (isBeyond(group.range, 'nearby') || dailyDieOf(group, power) === 0 || !firstTime(group, power.name)) continue
      usePower(game, membersOf(game.state, group).find(isStanding) as Foe, power)
      break
    }
}

export function takeTurn(game: CampaignGame, fight: Fight, turn: string): void {
  if (turn === FOES) foesUsePowers(game, fight)
  answerAll(game)
  const character = standingCharacter(game.state, turn)
  if (character && !isHelpless(character)) characterActs(game, fight, character)
  answerAll(game)
}
