import { noOdds, type Odds } from '#game/campaign/odds/arena'
import { simulator } from '#game/campaign/odds/simulate'
import { roughDice } from '#game/dice/dice'
import type { EncounterState } from '#game/encounters/schema'
import type { Book } from '#game/library/schema'

export interface OddsRequest {
  serial: number
  /** Absent to stop. */
  state?: EncounterState
  /** Sent once, and kept. */
  book?: Book
  fights: number
  seed: number
}
export interface OddsReport {
  serial: number
  odds: Odds
  done: boolean
}

const SLICE_MS = 20
/** Each report costs the page a repaint, on a core that could be fighting. */
const REPORT_EVERY = 8
/** A huge fight gets fewer runs instead of keeping a core busy. */
const MOST_MS = 3000

let latest = 0
let keptBook: Book | undefined
const breather = new MessageChannel()
const breathe = (): Promise<unknown> =>
  new Promise((resume) => {
    breather.port1.onmessage = resume
    breather.port2.postMessage(0)
  })

/** Reports as it goes, and gives way to a newer request between slices. */
onmessage = async ({ data: { serial, state, book, fights, seed } }: MessageEvent<OddsRequest>) => {
  latest = serial
  keptBook = book ?? keptBook
  if (!state || !keptBook) return
  const fight = simulator({ state, book: keptBook }, roughDice(seed))
  const odds = noOdds()
  const started = performance.now()
  for (let slice = 1; serial === latest; slice++) {
    const sliceEnds = performance.now() + SLICE_MS
    while (odds.fights < fights && performance.now() < sliceEnds) fight(Math.min(5, fights - odds.fights), odds)
    const done = odds.fights >= fights || performance.now() - started >= MOST_MS
    if (done || slice % REPORT_EVERY === 0) postMessage({ serial, odds, done } satisfies OddsReport)
    if (done) return
    await breathe()
  }
}
