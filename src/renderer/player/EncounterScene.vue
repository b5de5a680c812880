<script setup lang="ts">
import { computed } from 'vue'
import type { MeetingView } from '#game/player-view/view'
import CreatureLikeness from './CreatureLikeness.vue'
import FittedName from './FittedName.vue'
import { em, evenColumns, STAGE_WIDTH } from './layout/screen'
import SceneHeader from './SceneHeader.vue'

const MOST_BANDS = 8
const MOST_COLUMNS = 4

const { view } = defineProps<{ view: MeetingView }>()

const bands = computed(() => view.bands.slice(0, MOST_BANDS))
const shape = computed(() => {
  const { length } = bands.value
  const width = STAGE_WIDTH / evenColumns(length, MOST_COLUMNS) - 1.5
  if (length > MOST_COLUMNS) return { width, emblem: 5.5, name: 2.4, count: 1.7 }
  return length > 2 ? { width, emblem: 10, name: 3.6, count: 2.6 } : { width, emblem: 13, name: 5, count: 3 }
})
</script>

<template>
  <SceneHeader heading="Encounter" :time="view.time" />
  <div class="tv-encounter">
    <div class="tv-bands">
      <div v-for="(band, index) in bands" :key="index" class="tv-band" :style="{ width: em(shape.width) }">
        <CreatureLikeness :emblem="band.emblem" :picture="band.picture" :style="{ fontSize: em(shape.emblem) }" />
        <FittedName :text="band.name" :width="shape.width" :height="shape.name * 1.5" :largest="shape.name" />
        <div v-if="band.number > 1" class="tv-count" :style="{ fontSize: em(shape.count) }">× {{ band.number }}</div>
      </div>
    </div>
    <FittedName
      v-if="view.sight"
      :text="view.sight"
      :width="STAGE_WIDTH"
      :height="bands.length ? 3 : 20"
      :largest="bands.length ? 2.6 : 6"
    />
    <div class="tv-distance">
      <template v-if="view.bands.length > bands.length">And {{ view.bands.length - bands.length }} more · </template>
      {{ view.distance }}
    </div>
  </div>
</template>

<style scoped>
.tv-encounter {
  display: grid;
  flex: 1;
  gap: 0.9em;
  align-content: center;
  text-align: center;
}
.tv-bands {
  display: flex;
  flex-wrap: wrap;
  gap: 0.8em 1.5em;
  justify-content: center;
}
.tv-band {
  display: grid;
  align-content: start;
  justify-items: center;
}
.tv-count {
  color: var(--gold);
  font-weight: 600;
}
.tv-distance {
  color: var(--dim);
  font-size: 1.8em;
}
</style>
