<script setup lang="ts">
import { capitalised } from '#game/core/text'
import type { ShownCharacter } from '#game/player-view/view'
import EdgeMark from './EdgeMark.vue'

const KINDS = ['melee', 'ranged'] as const

defineProps<{ character: ShownCharacter }>()
</script>

<template>
  <!-- The fallen keep the row's space, so that cards stay level. -->
  <div class="tv-numbers">
    <div v-for="kind in character.turn === 'out' || !character.melee ? [] : KINDS" :key="kind" class="tv-number">
      {{ capitalised(kind) }} <span class="tv-at-most">{{ character[kind]?.atMost }}</span>
      <EdgeMark v-if="character[kind]?.edge" :edge="character[kind].edge" />
    </div>
  </div>
</template>

<style scoped>
.tv-numbers {
  display: flex;
  justify-content: space-between;
  height: calc(1.15 * var(--number-size));
  color: var(--dim);
}
.tv-number {
  display: flex;
  gap: 0.25em;
  align-items: baseline;
}
.tv-at-most {
  color: var(--ink);
  font-size: var(--number-size);
  font-weight: 700;
  line-height: 1.15;
}
</style>
