import { defineStore } from 'pinia'
import { markRaw, onScopeDispose, shallowRef, watch, type ShallowRef } from 'vue'
import { arenaOf, type Odds } from '#game/campaign/odds/arena'
import { listen } from '../shell/listen'
import { useCampaign } from '../stores/campaign'
import { OddsPool } from './pool'

/** `stale` figures belong to the fight as it was, and stand in until new ones are ready. */
export type ShownOdds = Odds & { stale?: true }

/** Started at the first need and kept, so that the rules stay compiled. */
const usePool = defineStore('odds-pool', () => {
  const workers = Array.from(
    { length: navigator.hardwareConcurrency >= 4 ? 4 : 2 },
    () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
  )
  const pool = markRaw(new OddsPool(workers))
  for (const input of ['keydown', 'pointerup'] as const) listen(input, () => pool.giveWay(), true)
  return { pool }
})

/** The odds of a card, or of the fight in progress, worked out again once play has paused for `delay` milliseconds. */
export function useOdds(encounterId: () => string | undefined, delay = 0): Readonly<ShallowRef<ShownOdds | undefined>> {
  const campaign = useCampaign()
  const odds = shallowRef<ShownOdds>()
  let running = false

  function start(): void {
    const state = arenaOf(campaign.state, encounterId())
    if (!state) return void (odds.value = undefined)
    running = true
    usePool().pool.simulate(state, campaign.book, (tally) => (odds.value = tally))
  }

  function stop(): void {
    if (running) usePool().pool.stop()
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
