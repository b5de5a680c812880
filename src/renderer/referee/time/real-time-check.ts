import { computed, onScopeDispose, ref } from 'vue'
import { checksByRealTime } from '#game/campaign/clock'
import { useCampaign } from '../stores/campaign'

const TICK_SECONDS = 5
const PERIOD_SECONDS = 15 * 60

/** The check for every fifteen minutes of real play. Its count stands still while it does not apply. */
export function useRealTimeCheck() {
  const campaign = useCampaign()
  const paused = ref(false)
  const secondsLeft = ref(PERIOD_SECONDS)
  const applies = computed(() => checksByRealTime(campaign.state) && campaign.party.length > 0)
  // An encounter still on the table is not replaced behind the referee's back.
  const waiting = (): boolean => paused.value || !applies.value || !!campaign.state.encounterId

  const ticker = setInterval(() => {
    if (waiting() || (secondsLeft.value -= TICK_SECONDS) > 0) return
    secondsLeft.value = PERIOD_SECONDS
    void campaign.run('encounter.check', {})
  }, TICK_SECONDS * 1000)
  onScopeDispose(() => clearInterval(ticker))

  const when = computed(() =>
    paused.value ? 'Paused' : waiting() ? 'After this one' : `${Math.ceil(secondsLeft.value / 60)} real min`,
  )
  return { applies, paused, when }
}
