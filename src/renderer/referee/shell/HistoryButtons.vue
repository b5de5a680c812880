<script setup lang="ts">
import { Redo2, Undo2 } from '@lucide/vue'
import { useCampaign } from '../stores/campaign'

const campaign = useCampaign()
</script>

<template>
  <button
    v-for="[direction, label, icon] in [
      ['undo', 'Undo', Undo2],
      ['redo', 'Redo', Redo2],
    ] as const"
    :key="direction"
    class="icon-button"
    :aria-label="label"
    :title="campaign.history[direction] && `${label}: ${campaign.history[direction]}`"
    :disabled="!campaign.history[direction]"
    @click="campaign.step(direction)"
  >
    <component :is="icon" />
  </button>
</template>
