import { computed, type ComputedRef } from 'vue'
import { metSoFar, type Met } from '#game/journal/met'
import { useCampaign } from '../stores/campaign'

/** Gathered again only when a page or a result has changed, and not at every action. */
export function useMet(): ComputedRef<Met[]> {
  const campaign = useCampaign()
  const journal = computed(() => campaign.state.journal)
  const generated = computed(() => campaign.state.generated)
  return computed(() => metSoFar({ journal: journal.value, generated: generated.value }))
}
