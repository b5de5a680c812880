import { noOdds, type Odds } from '#game/campaign/odds/arena'
import { simulator } from '#game/campaign/odds/simulate'
import type { CombatState } from '#game/combat/schema'
import { roughDice } from '#game/dice/dice'
import type { Book } from '#game/library/schema'

/** So many fights. The book and the arena are sent only when they change. */
export interface Batch {
  serial: number
  seed: number
  fights: number
  book?: Book
  arena?: CombatState
}
export interface BatchOdds {
  serial: number
  odds: Odds
}

// Compiled code is tied to the very dice that it has met, so the same ones serve every batch.
const dice = roughDice()
let keptBook: Book
let fight: ReturnType<typeof simulator>

onmessage = ({ data: { serial, seed, fights, book, arena } }: MessageEvent<Batch>) => {
  keptBook = book ?? keptBook
  if (arena) fight = simulator({ state: arena, book: keptBook }, dice)
  dice.reseed(seed)
  postMessage({ serial, odds: fight(fights, noOdds()) } satisfies BatchOdds)
}
