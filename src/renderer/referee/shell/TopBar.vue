<script setup lang="ts">
import { TURN } from '#game/core/time'
import { useCampaign } from '../stores/campaign'
import ClockMenu from '../time/ClockMenu.vue'
import PlaceMenu from '../time/PlaceMenu.vue'
import RestMenu from '../time/RestMenu.vue'
import TravelMenu from '../time/TravelMenu.vue'
import CampaignMenu from './CampaignMenu.vue'
import HistoryButtons from './HistoryButtons.vue'
import SaveStatus from './SaveStatus.vue'
import StageMenu from './StageMenu.vue'

const campaign = useCampaign()
</script>

<template>
  <header class="row">
    <CampaignMenu />
    <SaveStatus />
    <span class="grow" />
    <ClockMenu />
    <PlaceMenu />
    <button class="button" @click="campaign.run('time.pass', { minutes: TURN })">
      Pass a Turn <kbd class="optional" aria-hidden="true">turn</kbd>
    </button>
    <TravelMenu />
    <RestMenu />
    <span class="grow" />
    <HistoryButtons />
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
@media (max-width: 1100px) {
  header {
    gap: 5px;
    padding: 0 10px;
  }
  header :deep(.button) {
    gap: 4px;
    padding-inline: 6px;
  }
  header :deep(.optional) {
    display: none;
  }
}
</style>
