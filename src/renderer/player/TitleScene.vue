<script setup lang="ts">
import type { PlayerView } from '#game/player-view/view'
import FittedName from './FittedName.vue'
import { STAGE_WIDTH } from './layout/screen'
import TitleFlower from './TitleFlower.vue'
import { UNTITLED } from './wording'

defineProps<{ view: Extract<PlayerView, { scene: 'title' }> }>()
</script>

<template>
  <div class="tv-title">
    <TitleFlower />
    <FittedName :text="view.campaign ?? UNTITLED" :width="STAGE_WIDTH" :height="14" :largest="5.6" />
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
.tv-date {
  color: var(--dim);
  font-size: 1.7em;
}
</style>
