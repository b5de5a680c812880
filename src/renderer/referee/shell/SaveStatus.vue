<script setup lang="ts">
import { Check, TriangleAlert } from '@lucide/vue'
import { useCampaign } from '../stores/campaign'

const SAVE_WORDS = { saved: 'Saved', saving: 'Saving', failing: 'Not saved' }
const campaign = useCampaign()
</script>

<template>
  <span class="row save" :class="[campaign.save.state, campaign.save.state === 'failing' ? 'hurt' : 'dim']">
    <TriangleAlert v-if="campaign.save.state === 'failing'" />
    <Check v-else />
    {{ SAVE_WORDS[campaign.save.state] }}
  </span>
</template>

<style scoped>
.save {
  flex: none;
  gap: 4px;
  min-width: 68px;
  font-size: 13px;
}
.saving svg {
  visibility: hidden;
}
</style>
