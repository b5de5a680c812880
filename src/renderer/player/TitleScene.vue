<script setup lang="ts">
import type { PlayerView } from '#game/player-view/view'
import FittedName from './FittedName.vue'
import { STAGE_WIDTH } from './layout/screen'

defineProps<{ view: Extract<PlayerView, { scene: 'title' }> }>()

const PETAL_ANGLES = [-68, -34, 0, 34, 68]
</script>

<template>
  <div class="tv-title">
    <svg class="tv-flower" viewBox="-50 -52 100 58" aria-hidden="true">
      <path
        v-for="angle in PETAL_ANGLES"
        :key="angle"
        d="M0-6C-9-20-10-36 0-50C10-36 9-20 0-6Z"
        :transform="`rotate(${angle})`"
      />
    </svg>
    <FittedName :text="view.campaign ?? 'The Petal Hack'" :width="STAGE_WIDTH" :height="14" :largest="5.6" />
    <div v-if="view.time" class="tv-date">{{ view.time }}</div>
  </div>
</template>

<style scoped>
.tv-title {
  display: grid;
  flex: 1;
  gap: 1.2em;
  place-content: center;
  justify-items: center;
  padding-bottom: 2em;
  text-align: center;
}
.tv-flower {
  width: 13em;
  fill: var(--gold);
}
.tv-date {
  color: var(--dim);
  font-size: 1.7em;
}
</style>
