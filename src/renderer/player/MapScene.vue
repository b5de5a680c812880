<script setup lang="ts">
import { computed } from 'vue'
import type { MapView } from '#game/player-view/view'
import { pictureUrl } from '#ipc/adventure'

/** Keeps the edge of the frame off the edge of the screen. */
const FILL_PERCENT = 94

const { view } = defineProps<{ view: MapView }>()

const placed = computed(() => {
  if (!view.shown) return undefined
  const { picture, width, height, frame, party } = view.shown
  const unit = `min(${FILL_PERCENT / frame.width}cqw, ${FILL_PERCENT / frame.height}cqh)`
  const scaled = (length: number): string => `calc(${length} * ${unit})`
  const at = (x: number, y: number) => ({
    left: scaled(x - frame.x - frame.width / 2),
    top: scaled(y - frame.y - frame.height / 2),
  })
  return {
    url: pictureUrl(picture),
    picture: { ...at(0, 0), width: scaled(width), height: scaled(height) },
    party: party && at(party.x, party.y),
  }
})
</script>

<template>
  <div class="tv-map">
    <div v-if="placed" class="tv-map-centre">
      <img :src="placed.url" :style="placed.picture" alt="Map" />
      <span v-if="placed.party" class="tv-here" role="img" aria-label="You are here" :style="placed.party" />
    </div>
    <div v-else>Nothing is mapped yet</div>
  </div>
</template>

<style scoped>
.tv-map {
  position: absolute;
  inset: 0;
  display: grid;
  container-type: size;
  overflow: hidden;
  place-content: center;
  background: #000;
  color: var(--dim);
}
.tv-map-centre {
  position: relative;
}
.tv-map-centre > * {
  position: absolute;
}
.tv-here {
  width: 1.5em;
  height: 1.5em;
  border: 0.22em solid #000;
  border-radius: 50%;
  background: var(--gold);
  box-shadow: 0 0 0 0.18em var(--gold);
  translate: -50% -50%;
}
</style>
