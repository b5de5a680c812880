<script setup lang="ts">
import type { MeetingView } from '#game/player-view/view'
import CreatureLikeness from '../CreatureLikeness.vue'
import HandheldHeader from './HandheldHeader.vue'

defineProps<{ view: MeetingView }>()
</script>

<template>
  <HandheldHeader heading="Encounter" :aside="view.time" />
  <div class="hand-centre">
    <div class="hand-bands">
      <div v-for="(band, index) in view.bands" :key="index" class="hand-band">
        <CreatureLikeness class="hand-likeness" :emblem="band.emblem" :picture="band.picture" />
        <h2>{{ band.name }}</h2>
        <b v-if="band.number > 1" class="hand-gold">× {{ band.number }}</b>
      </div>
    </div>
    <h2 v-if="view.sight">{{ view.sight }}</h2>
    <p class="hand-dim">{{ view.distance }}</p>
  </div>
</template>

<style scoped>
.hand-bands {
  display: flex;
  flex-wrap: wrap;
  gap: 1em;
  justify-content: center;
  width: 100%;
}
.hand-band {
  flex: 1 1 8em;
  max-width: 16em;
}
.hand-likeness {
  display: block;
  margin-inline: auto;
  font-size: 6em;
}
.hand-band:only-child .hand-likeness {
  font-size: min(12em, 40vh);
}
</style>
