<script setup lang="ts">
import type { PlayerView } from '#game/player-view/view'
import CreatureLikeness from './CreatureLikeness.vue'
import FittedName from './FittedName.vue'
import { STAGE_WIDTH } from './layout/screen'

defineProps<{ view: Extract<PlayerView, { scene: 'creature' }> }>()
</script>

<template>
  <div class="tv-creature">
    <CreatureLikeness class="tv-portrait" :emblem="view.emblem" :picture="view.picture" />
    <FittedName :text="view.name" :width="STAGE_WIDTH" :height="9" :largest="6" />
    <FittedName
      v-if="view.pronunciation"
      class="tv-pronunciation"
      :text="view.pronunciation"
      :width="STAGE_WIDTH"
      :height="4"
      :largest="2.4"
    />
  </div>
</template>

<style scoped>
.tv-creature {
  display: grid;
  flex: 1;
  gap: 0.8em;
  place-content: center;
  justify-items: center;
  text-align: center;
}
.tv-portrait {
  color: var(--gold);
  font-size: 18em;
}
img.tv-portrait {
  font-size: 22em;
}
.tv-pronunciation {
  color: var(--dim);
}
</style>
