import { rememberSleepers } from '../adventures/occupants'
import { relieveWant } from '../characters/supplies'
import { tidyAfterFights } from '../combat/aftermath'
import { currentFight } from '../combat/fight'
import { keepFightMoving } from '../combat/turns'
import type { GameEvent } from '../core/play'
import type { Scene } from '../core/scene'
import { keepFollowers } from '../creation/followers'
import { grantSpells } from '../magic/learning'
import { musterSummoned } from '../magic/summons'
import { fireTimers, passRound, passTime } from './clock'
import type { CampaignGame } from './game'
import { withdrawStalePrompts } from './prompts'

/** Carries an action through to all its consequences. Returns the scene that it calls for, if any. */
export function settle(game: CampaignGame, events: GameEvent[]): Scene | undefined {
  const { state } = game
  let scene: Scene | undefined
  relieveWant(state)
  do {
    for (let event = events.shift(); event; event = events.shift()) {
      if (event.kind === 'scene') scene = event.scene
      else if (event.kind === 'turn-ended') fireTimers(game, event.turn)
      else if (event.kind === 'round-ended') passRound(game, currentFight(state)?.round ?? 0)
      else if (event.kind === 'rounds-begun') musterSummoned(game)
      else if (event.kind !== 'time-passes') grantSpells(game, event)
      else passTime(game, state.clock + event.minutes, event.activity)
    }
    keepFightMoving(game)
  } while (events.length)
  keepFollowers(game)
  rememberSleepers(game)
  tidyAfterFights(game)
  withdrawStalePrompts(game)
  return scene
}
