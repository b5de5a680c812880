<script setup lang="ts">
import { Check, Redo2, TriangleAlert, Undo2 } from '@lucide/vue'
import { TURN } from '#game/core/time'
import { useCampaign } from '../stores/campaign'
import ClockMenu from '../time/ClockMenu.vue'
import PlaceMenu from '../time/PlaceMenu.vue'
import RestMenu from '../time/RestMenu.vue'
import CampaignMenu from './CampaignMenu.vue'
import StageMenu from './StageMenu.vue'

const campaign = useCampaign()
const SAVE_WORDS = { saved: 'Saved', saving: 'Saving', failing: 'Not saved' }
</script>

<template>
  <header class="row">
    <CampaignMenu />
    <span class="row save" :class="campaign.save.state === 'failing' ? 'hurt' : 'dim'">
      <TriangleAlert v-if="campaign.save.state === 'failing'" />
      <Check v-else :style="{ opacity: campaign.save.state === 'saved' ? 1 : 0 }" />
      {{ SAVE_WORDS[campaign.save.state] }}
    </span>
    <span class="grow" />
    <ClockMenu />
    <PlaceMenu />
    <button class="button" @click="campaign.run('time.pass', { minutes: TURN })">
      Pass a Turn <kbd class="optional" aria-hidden="true">turn</kbd>
    </button>
    <RestMenu />
    <span class="grow" />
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
    <StageMenu />
  </header>
</template>

<style scoped>
header {
  grid-column: 1 / -1;
  height: 46px;
  padding: 0 14px;
  border-bottom: 1px solid var(--line);
  white-space: nowrap;
  contain: strict;
}
.save {
  flex: none;
  gap: 4px;
  min-width: 68px;
  font-size: 13px;
}
@media (max-width: 1100px) {
  header :deep(.optional) {
    display: none;
  }
}
</style>
