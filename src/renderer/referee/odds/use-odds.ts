import { defineStore } from 'pinia'
import { onScopeDispose, shallowRef, watch, type ShallowRef } from 'vue'
import { arenaOf, sumOdds, type Odds } from '#game/campaign/odds/arena'
import { standingParty } from '#game/characters/party'
import { useCampaign } from '../stores/campaign'
import type { OddsReport, OddsRequest } from './worker'

const FIGHTS = 10_000

/** Started at the first need and kept, so that the rules stay compiled. */
const useWorkers = defineStore('odds-workers', () => {
  const workers = Array.from(
    { length: navigator.hardwareConcurrency >= 4 ? 4 : 2 },
    () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
  )
  let serial = 0

  /** Replaces whatever is running. */
  function simulate(view: OddsRequest['view'] | undefined, report?: (odds: Odds) => void): void {
    const current = ++serial
    const shares: Odds[] = []
    workers.forEach((worker, seed) => {
      worker.onmessage = ({ data }: MessageEvent<OddsReport>) => {
        if (data.serial !== current) return
        shares[seed] = data.odds
        report?.(sumOdds(shares))
      }
      worker.postMessage({ serial, view, seed, fights: view ? FIGHTS / workers.length : 0 })
    })
  }

  return { simulate }
})

/** The odds of a card, or of the fight in progress, worked out again once play has paused for `delay` milliseconds. */
export function useOdds(encounterId: () => string | undefined, delay = 0): Readonly<ShallowRef<Odds | undefined>> {
  const campaign = useCampaign()
  const odds = shallowRef<Odds>()
  let running = false

  function start(): void {
    const state = arenaOf(campaign.state, encounterId())
    const hasFoes = state.fightId ?? state.encounters[state.encounterId ?? '']?.bands.length
    if (!hasFoes || !standingParty(state).length) return void (odds.value = undefined)
    running = true
    useWorkers().simulate({ state, book: campaign.book }, (tally) => (odds.value = tally))
  }

  function stop(): void {
    if (running) useWorkers().simulate(undefined)
    running = false
  }

  watch(
    () => campaign.state,
    (_now, _before, onCleanup) => {
      stop()
      const timer = setTimeout(start, delay)
      onCleanup(() => clearTimeout(timer))
    },
    { immediate: true },
  )
  onScopeDispose(stop)
  return odds
}
