import { defineStore } from 'pinia'
import { onScopeDispose, shallowRef, watch, type ShallowRef } from 'vue'
import { arenaOf, noOdds, sumOdds, type Odds } from '#game/campaign/odds/arena'
import { standingParty } from '#game/characters/party'
import type { Book } from '#game/library/schema'
import { useCampaign } from '../stores/campaign'
import type { OddsReport, OddsRequest } from './worker'

const FIGHTS = 10_000
/** An estimate from fewer would only flicker. */
const FEWEST_SHOWN = 600

/** `stale` figures belong to the fight as it was, and stand in until new ones are ready. */
export type ShownOdds = Odds & { stale?: true }

/** Started at the first need and kept, so that the rules stay compiled. */
const useWorkers = defineStore('odds-workers', () => {
  const workers = Array.from(
    { length: navigator.hardwareConcurrency >= 4 ? 4 : 2 },
    () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
  )
  let serial = 0
  let sentBook: Book | undefined

  /** Replaces whatever is running. */
  function simulate(view?: Required<Pick<OddsRequest, 'state' | 'book'>>, report?: (odds: Odds) => void): void {
    const current = ++serial
    const book = view?.book === sentBook ? undefined : view?.book
    sentBook = book ?? sentBook
    const shares = workers.map(noOdds)
    let working = workers.length
    workers.forEach((worker, seed) => {
      worker.onmessage = ({ data }: MessageEvent<OddsReport>) => {
        if (data.serial !== current) return
        shares[seed] = data.odds
        if (data.done) working--
        const odds = sumOdds(shares)
        if (odds.fights >= FEWEST_SHOWN || !working) report?.(odds)
      }
      worker.postMessage({
        serial,
        state: view?.state,
        book,
        seed,
        fights: FIGHTS / workers.length,
      } satisfies OddsRequest)
    })
  }

  return { simulate }
})

/** The odds of a card, or of the fight in progress, worked out again once play has paused for `delay` milliseconds. */
export function useOdds(encounterId: () => string | undefined, delay = 0): Readonly<ShallowRef<ShownOdds | undefined>> {
  const campaign = useCampaign()
  const odds = shallowRef<ShownOdds>()
  let running = false

  function start(): void {
    const state = arenaOf(campaign.state, encounterId())
    const hasFoes = state.fightId ?? state.encounters[state.encounterId ?? '']?.bands.length
    if (!hasFoes || !standingParty(state).length) return void (odds.value = undefined)
    running = true
    useWorkers().simulate({ state, book: campaign.book }, (tally) => (odds.value = tally))
  }

  function stop(): void {
    if (running) useWorkers().simulate()
    running = false
  }

  watch(
    () => campaign.state,
    (_now, _before, onCleanup) => {
      stop()
      if (odds.value && !odds.value.stale) odds.value = { ...odds.value, stale: true }
      const timer = setTimeout(start, delay)
      onCleanup(() => clearTimeout(timer))
    },
    { immediate: true },
  )
  onScopeDispose(stop)
  return odds
}
