import { standingParty } from '../../characters/party'
import { enemiesStanding, needFight, type CombatView } from '../../combat/fight'
import { weighNerve } from '../../combat/nerve'
import { beginRounds } from '../../combat/opening'
import { FOES } from '../../combat/order'
import type { Fight } from '../../combat/schema'
import { endTurn, feelPresences, handOn } from '../../combat/turns'
import type { GameEvent } from '../../core/play'
import { cancelTimers, timersOf } from '../../core/timers'
import type { Dice } from '../../dice/dice'
import type { Book } from '../../library/schema'
import { fireTimers, tickRound } from '../clock'
import type { CampaignGame } from '../game'
import { answerPrompt } from '../prompts'
import { MOST_ROUNDS, type Odds } from './arena'
import { restarter } from './restart'
import { answerAll, takeTurn } from './tactics'
import { uniform } from './uniform'

/** The part of `settle` that can change how a fight goes: no light burns down, and nobody is summoned. */
function moveOn(game: CampaignGame, fight: Fight, events: GameEvent[]): void {
  do {
    for (let event = events.shift(); event; event = events.shift())
      if (event.kind === 'turn-ended') fireTimers(game, event.turn)
      else if (event.kind === 'round-ended') tickRound(game, fight.round)
    feelPresences(game, fight)
    // The tactics see to any foe who falls during a character's turn.
    if (fight.turn || (fight.acted.at(-1) ?? FOES) === FOES) weighNerve(game, fight)
    if (!fight.turn) handOn(game, fight)
  } while (events.length)
}

function playOut(game: CampaignGame, events: GameEvent[], odds: Odds): void {
  const { state } = game
  const fight = needFight(state)
  const standing = standingParty(state)
  const firstRound = Math.max(1, fight.round)
  // The opening's prompts go in their own order: surprise decides whether initiative comes first.
  while (!fight.round && state.prompts[0]) answerPrompt(game, state.prompts[0], {})
  beginRounds(game, fight)

  let round = firstRound
  let won: boolean
  for (;;) {
    moveOn(game, fight, events)
    won = !enemiesStanding(state, fight).length
    if (won || !standing.some(({ hp }) => hp) || fight.round - firstRound >= MOST_ROUNDS) break
    round = fight.round
    takeTurn(game, fight, fight.turn as string)
    endTurn(game, fight)
  }
  if (won && standing.some(({ conditions }) => conditions.length)) letPoisonWork(game)

  const down = standing.filter(({ hp }) => !hp).length
  odds.fights++
  if (down === standing.length) odds.everyoneDown++
  else if (won) odds.won++
  if (down) odds.someoneDown++
  odds.lengths[round - firstRound] = (odds.lengths[round - firstRound] ?? 0) + 1
}

function letPoisonWork(game: CampaignGame): void {
  answerAll(game)
  cancelTimers(game.state, ({ kind }) => kind !== 'condition-ends')
  for (const { dueAt } of timersOf(game.state)) game.state.clock = Math.max(game.state.clock, dueAt)
  fireTimers(game)
}

/** Every fight uses the same ids over again, which keeps comparing them quick. */
const IDS: string[] = []

/** The game that simulated fights are played in. Its methods stay compiled from one simulation to the next. */
class Rehearsal implements CampaignGame {
  // The arena holds no timer or prompt whose rules reach beyond it.
  declare state: CampaignGame['state']
  // Everyone in a fight carries a copy of their entry, so no rule that runs here opens it.
  declare library: never
  declare quietDice: never
  readonly events: GameEvent[] = uniform([])
  idsTaken = 0

  constructor(
    readonly book: Book,
    readonly dice: Dice,
  ) {}

  newId(): string {
    return (IDS[this.idsTaken++] ??= uniform(`sim-${this.idsTaken}`))
  }

  emit(event: GameEvent): void {
    this.events.push(event)
  }
}

/** Returns a function that fights so many more times, by the rules that play uses, and adds to `odds`. */
export function simulator(arena: CombatView, dice: Dice, restarting = restarter): (fights: number, odds: Odds) => Odds {
  const game = new Rehearsal(arena.book, dice)
  const restart = restarting(arena)
  return (fights, odds) => {
    for (let left = fights; left > 0; left--) {
      game.idsTaken = 0
      game.state = restart() as CampaignGame['state']
      playOut(game, game.events, odds)
    }
    return odds
  }
}
