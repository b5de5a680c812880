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
/** Leave the cores alone for a moment, and drop every batch of an earlier serial. */
export interface Halt {
  serial: number
}
export interface BatchOdds {
  serial: number
  odds: Odds
}

/** How long a worker goes without looking for a halt. */
const SLICE_MS = 2
/** Time for a key to reach the screen. */
const HALT_MS = 50

// Compiled code is tied to the very dice that it has met, so the same ones serve every batch.
const dice = roughDice()
let keptBook: Book
let fight: ReturnType<typeof simulator>
let wanted = 0
let haltedUntil = 0
let queue = Promise.resolve()

// A timer would wait 4 ms each time.
const { port1, port2 } = new MessageChannel()
const nextTask = () => new Promise((resolve) => ((port1.onmessage = resolve), port2.postMessage(0)))

async function work({ serial, seed, fights, book, arena }: Batch): Promise<void> {
  keptBook = book ?? keptBook
  if (serial !== wanted) return
  if (arena) fight = simulator({ state: arena, book: keptBook }, dice)
  dice.reseed(seed)
  const odds = noOdds()
  while (serial === wanted) {
    const until = performance.now() + SLICE_MS
    while (odds.fights < fights && performance.now() < until) fight(1, odds)
    if (odds.fights === fights) return postMessage({ serial, odds } satisfies BatchOdds)
    await nextTask()
    while (serial === wanted && performance.now() < haltedUntil) await new Promise((resolve) => setTimeout(resolve, 5))
  }
}

onmessage = ({ data }: MessageEvent<Batch | Halt>) => {
  if (data.serial !== wanted) haltedUntil = 0
  wanted = data.serial
  if ('fights' in data) queue = queue.then(() => work(data)).catch(reportError)
  else haltedUntil = performance.now() + HALT_MS
}
