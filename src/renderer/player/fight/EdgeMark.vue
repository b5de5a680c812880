<script setup lang="ts">
import { capitalised } from '#game/core/text'
import type { Edge } from '#game/dice/notation'

defineProps<{ edge: Edge }>()
</script>

<template>
  <svg class="tv-edge" :data-edge="edge" viewBox="0 0 10 10" role="img" :aria-label="capitalised(edge)">
    <path :d="edge === 'advantage' ? 'M5 0l5 10H0z' : 'M5 10L0 0h10z'" />
  </svg>
</template>

<style scoped>
.tv-edge {
  flex: none;
  width: 0.85em;
  height: 0.85em;
  fill: var(--hurt);
}
.tv-edge[data-edge='advantage'] {
  fill: var(--well);
}
</style>
