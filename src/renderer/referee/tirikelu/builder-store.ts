import { defineStore } from 'pinia'
import { computed } from 'vue'
import { blankDraft, buildOf } from '#game/tirikelu/build'
import { useCampaign } from '../stores/campaign'

/** The character being built, which the campaign saves like anything else. */
export const useBuilder = defineStore('tirikelu-builder', () => {
  const campaign = useCampaign()
  const draft = computed(() => campaign.state.tirikelu.draft ?? blankDraft())
  const build = computed(() => buildOf(campaign.view, draft.value))
  return { draft, build }
})
