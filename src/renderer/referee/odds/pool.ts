import { noOdds, sumOdds, type Odds } from '#game/campaign/odds/arena'
import type { CombatState } from '#game/combat/schema'
import type { Book } from '#game/library/schema'
import type { Batch, BatchOdds, Halt } from './worker'

const FIGHTS = 10_000
/** Foes times fights, so that a batch takes about a frame. */
const BATCH_SIZE = 4000
const LARGEST_BATCH = 250
/** One at work and one waiting, so that no worker waits on a busy page. */
const BATCHES_IN_HAND = 2
/** An estimate from fewer would only flicker. */
const FEWEST_SHOWN = 600
/** Each report costs the page a repaint, on a core that could be fighting. */
const REPORT_EVERY_MS = 500
/** A huge fight gets fewer runs instead of keeping the cores busy. */
const MOST_MS = 3000

export type Hand = Pick<Worker, 'postMessage' | 'onmessage'>

/** Shares fights among workers a batch at a time, since cores are seldom equally quick. */
export class OddsPool {
  private serial = 0
  private busy = false
  private sentBook: Book | undefined

  constructor(private readonly workers: Hand[]) {}

  stop(): void {
    this.serial++
    this.giveWay()
    this.busy = false
  }

  /** With few cores, the workers would otherwise hold up what the referee is doing. */
  giveWay(): void {
    if (this.busy) for (const worker of this.workers) worker.postMessage({ serial: this.serial } satisfies Halt)
  }

  /** Replaces whatever is running. Each batch has its own seed, so the odds do not depend on who fought which. */
  simulate(arena: CombatState, book: Book, report: (odds: Odds) => void): void {
    const serial = ++this.serial
    this.busy = true
    const size = Math.min(LARGEST_BATCH, Math.ceil(BATCH_SIZE / Object.keys(arena.foes).length))
    const started = performance.now()
    let [given, reported, total] = [0, -Infinity, noOdds()]

    const give = (worker: Hand, news?: Pick<Batch, 'book' | 'arena'>): void => {
      const fights = Math.min(size, FIGHTS - given)
      if (!fights || performance.now() - started > MOST_MS) return
      worker.postMessage({ serial, seed: given, fights, ...news } satisfies Batch)
      given += fights
    }
    const take = (worker: Hand, { data }: MessageEvent<BatchOdds>): void => {
      if (data.serial !== this.serial) return
      give(worker)
      total = sumOdds([total, data.odds])
      this.busy = total.fights < given
      const due = total.fights >= FEWEST_SHOWN && performance.now() - reported >= REPORT_EVERY_MS
      if (!due && this.busy) return
      reported = performance.now()
      report(total)
    }

    for (const worker of this.workers) {
      worker.onmessage = (event) => take(worker, event)
      give(worker, { arena, book: book === this.sentBook ? undefined : book })
      for (let held = 1; held < BATCHES_IN_HAND; held++) give(worker)
    }
    this.sentBook = book
  }
}
