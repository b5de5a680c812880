import { rememberSleepers } from '../adventures/occupants'
import { relieveWant } from '../characters/supplies'
import { tidyAfterFights } from '../combat/aftermath'
import { currentFight } from '../combat/fight'
import { keepFightMoving } from '../combat/turns'
import type { GameEvent } from '../core/play'
import type { Scene } from '../core/scene'
import { fireTimers, passRound, passTime } from './clock'
import { keepFollowers } from '../creation/followers'
import type { CampaignGame } from './game'
import { withdrawStalePrompts } from './prompts'
import { grantSpells } from '../magic/learning'
import { musterSummoned } from '../magic/summons'

/** Carries an action through to all its consequences. Returns the scene that it calls for, if any. */
export function settle(game: CampaignGame, events: GameEvent[]): Scene | undefined {
  const { state } = game
  let scene: Scene | undefined
  relieveWant(state)
  do {
    for (let event = events.shift(); event; event = events.shift()) {
      const due = event
      if (due.kind === 'scene') scene = due.scene
      else if (due.kind === 'turn-ended') fireTimers(game, ({ afterTurn }) => afterTurn === due.turn)
      else if (due.kind === 'round-ended') passRound(game, currentFight(state)?.round ?? 0)
      else if (due.kind === 'rounds-begun') musterSummoned(game)
      else if (due.kind !== 'time-passes') grantSpells(game, due)
      else passTime(game, state.clock + due.minutes, due.activity)
    }
    keepFightMoving(game)
  } while (events.length)
  keepFollowers(game)
  rememberSleepers(game)
  tidyAfterFights(game)
  withdrawStalePrompts(game)
  return scene
}
