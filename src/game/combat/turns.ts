import { isPlaying, standingCharacter, standingParty } from '../characters/party'
import { actionsOf, endConditionsOn } from '../core/conditions'
import { unset } from '../core/memo'
import { firstTime, removeWhere } from '../core/play'
import { notify } from '../core/prompts'
import { isBeyond } from '../core/terms'
import { applyEffects, causeOf } from './effects'
import { anyShownStanding, anyStanding, currentFight, enemyGroups, type CombatGame } from './fight'
import { weighNerve } from './nerve'
import { orderAttacks } from './onslaught'
import { settleInitiative } from './opening'
import { ALLIES, FOES, nextTurn } from './order'
import { offerControl } from './powers'
import { askRetests } from './saves'
import type { CombatState, Fight } from './schema'

const PASS_WITH_THE_TURN = ['defence', 'cost', 'advance', 'retest']

export const dropTurnPrompts = (state: CombatState): void =>
  removeWhere(state.prompts, ({ kind }) => PASS_WITH_THE_TURN.includes(kind))

const BOUND_TO_THE_FIGHT = [...PASS_WITH_THE_TURN, 'initiative', 'morale', 'rout', 'flight', 'rally', 'control']

/** Keeps a fight's open questions with it, so that parking it skips nobody's attack or morale. */
export function shelvePrompts(state: CombatState, fight: Fight): void {
  const bound = state.prompts.filter(({ kind }) => BOUND_TO_THE_FIGHT.includes(kind))
  if (fight.round && bound.length) fight.shelved = bound
  removeWhere(state.prompts, ({ kind }) => BOUND_TO_THE_FIGHT.includes(kind))
}

export function endTurn(game: CombatGame, fight: Fight): void {
  const { turn } = fight
  if (!turn) return
  fight.acted.push(turn)
  unset(game.state, fight, 'turn')
  const character = game.state.characters[turn]
  if (character) endConditionsOn(game.state, character, 'turn')
  dropTurnPrompts(game.state)
  game.emit({ kind: 'turn-ended', turn })
}

export function beginTurn(game: CombatGame, fight: Fight, turn: string): void {
  const { state } = game
  fight.turn = turn
  if (turn === FOES) for (const group of enemyGroups(state, fight)) orderAttacks(game, group)
  const character = standingCharacter(state, turn)
  if (!character) return
  askRetests(game, [character])
  if (!actionsOf(character, state.clock)) notify(game, `${character.name} is slowed`, 'No action this Round.', fight.id)
}

function endRound(game: CombatGame, fight: Fight): void {
  fight.round++
  fight.acted = []
  // A surprise Round can be played before initiative; the next cannot.
  if (game.state.prompts.some(({ kind }) => kind === 'initiative')) {
    removeWhere(game.state.prompts, ({ kind }) => kind === 'initiative')
    settleInitiative(game, fight, {})
  }
  game.emit({ kind: 'round-ended' })
}

/** Begins the next turn, or ends the Round if all have had theirs. */
export function handOn(game: CombatGame, fight: Fight): void {
  const next = nextTurn(game.state, fight)
  if (next) beginTurn(game, fight, next)
  else endRound(game, fight)
}

/** What creatures do just by being there: a dreadful sight, a deafening scream, something to remember. */
export function feelPresences(game: CombatGame, fight: Fight): void {
  const { state } = game
  for (const group of enemyGroups(state, fight))
    for (const ability of group.creature.abilities) {
      if (ability.kind === 'reminder' && ability.when !== 'felled' && firstTime(group, ability.name))
        notify(game, `${group.creature.name}: ${ability.name}`, ability.text, fight.id)
      if (ability.kind === 'control') offerControl(game, group, ability)
      if (ability.kind !== 'presence' || group.spent.includes(ability.name)) continue
      const felt =
        ability.when === 'seen'
          ? anyShownStanding(state, group)
          : !isBeyond(group.range, ability.when) && anyStanding(state, group)
      if (felt && firstTime(group, ability.name))
        for (const character of standingParty(state)) applyEffects(game, character, ability.effects, causeOf(group))
    }
}

/** Runs after every action, so that however a fight was changed, someone has the turn and its triggers have fired. */
export function keepFightMoving(game: CombatGame): void {
  const fight = currentFight(game.state)
  if (!fight?.round) return
  const { turn } = fight
  if (turn && turn !== FOES && turn !== ALLIES) {
    const character = game.state.characters[turn]
    if (!character || !isPlaying(character)) return endTurn(game, fight)
  }
  feelPresences(game, fight)
  weighNerve(game, fight)
  if (!turn) handOn(game, fight)
}
