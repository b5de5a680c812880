<script setup lang="ts">
import { computed } from 'vue'
import type { ExplorationView } from '#game/player-view/view'
import ConditionWords from './ConditionWords.vue'
import CharacterHealth from './fight/CharacterHealth.vue'
import FittedName from './FittedName.vue'
import { em, evenColumns, STAGE_WIDTH } from './layout/screen'
import SceneHeader from './SceneHeader.vue'
import { lightIn } from './wording'

const MOST_CHARACTERS = 12
const MOST_COLUMNS = 6
const NAME_HEIGHT = 2.4

const { view } = defineProps<{ view: ExplorationView }>()

const characters = computed(() => view.characters.slice(0, MOST_CHARACTERS))
const width = computed(() => Math.min(17, STAGE_WIDTH / evenColumns(characters.value.length, MOST_COLUMNS) - 0.8))
</script>

<template>
  <SceneHeader :heading="view.time" :time="view.place ? view.terrain : ''" />
  <div class="tv-place">
    <FittedName :text="view.place ?? view.terrain" :width="STAGE_WIDTH" :height="8" :largest="6" />
    <div class="tv-light" :class="{ 'tv-dark': !view.lights.length }">
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path v-if="view.lights.length" d="M12 1c1 5 7 8 7 14a7 7 0 0 1-14 0c0-2 1-4 2-5 0 2 1 3 2 3 2-3-1-7 3-12z" />
        <path v-else d="M11 3a7 7 0 0 0 10 10A9.1 9.1 0 1 1 11 3z" />
      </svg>
      <FittedName :text="lightIn(view)" :width="STAGE_WIDTH - 4" :height="3" :largest="2.4" />
    </div>
  </div>
  <div class="tv-explorers">
    <div v-for="each in characters" :key="each.seat" class="tv-explorer" :style="{ width: em(width) }">
      <div class="tv-explorer-name" :style="{ height: em(NAME_HEIGHT) }">
        <FittedName :text="each.name" :width="width - 1.4" :height="NAME_HEIGHT" :largest="2" />
      </div>
      <CharacterHealth :hp="each.hp" :max-hp="each.maxHp" />
      <div v-if="each.conditions.length" class="tv-ailments">
        <ConditionWords :conditions="each.conditions" :boons="each.boons" />
      </div>
    </div>
  </div>
  <div v-if="view.characters.length > characters.length" class="tv-more">
    And {{ view.characters.length - characters.length }} more
  </div>
</template>

<style scoped>
.tv-place {
  display: grid;
  flex: 1;
  gap: 0.6em;
  place-content: center;
  text-align: center;
}
.tv-light,
.tv-explorers {
  display: flex;
  gap: 0.8em;
  justify-content: center;
}
.tv-light {
  align-items: center;
  color: var(--gold);
}
.tv-dark,
.tv-more {
  color: var(--dim);
  text-align: center;
}
.tv-light svg {
  flex: none;
  width: 2.4em;
  fill: currentColor;
}
.tv-explorers {
  flex-wrap: wrap;
}
.tv-explorer {
  --number-size: 1.7em;
  padding: 0.5em 0.7em 0.7em;
  border-radius: 0.7em;
  background: var(--panel);
  box-shadow: inset 0 0 0 0.1em var(--line);
}
.tv-explorer-name {
  display: flex;
  align-items: center;
}
.tv-ailments {
  display: -webkit-box;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
  margin-top: 0.4em;
  overflow: hidden;
  color: var(--hurt);
  white-space: normal;
  overflow-wrap: anywhere;
}
</style>
