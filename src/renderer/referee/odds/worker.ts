import type { CampaignView } from '#game/campaign/game'
import { noOdds, type Odds } from '#game/campaign/odds/arena'
import { simulator } from '#game/campaign/odds/simulate'
import { seededDice } from '#game/dice/dice'

export interface OddsRequest {
  serial: number
  view: CampaignView
  fights: number
  seed: number
}
export interface OddsReport {
  serial: number
  odds: Odds
}

const SLICE_MS = 40
/** A huge fight gets fewer runs instead of keeping a core busy. */
const MOST_MS = 3000

let latest = 0
const breather = new MessageChannel()
const breathe = (): Promise<unknown> =>
  new Promise((resume) => {
    breather.port1.onmessage = resume
    breather.port2.postMessage(0)
  })

/** Reports as it goes, and gives way to a newer request between slices. */
onmessage = async ({ data: { serial, view, fights, seed } }: MessageEvent<OddsRequest>) => {
  latest = serial
  if (!fights) return
  const fight = simulator(view, seededDice(seed))
  const odds = noOdds()
  const started = performance.now()
  while (serial === latest && odds.fights < fights && performance.now() - started < MOST_MS) {
    const sliceEnds = performance.now() + SLICE_MS
    while (odds.fights < fights && performance.now() < sliceEnds) fight(Math.min(5, fights - odds.fights), odds)
    postMessage({ serial, odds } satisfies OddsReport)
    await breathe()
  }
}
