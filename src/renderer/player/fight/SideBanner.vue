<script setup lang="ts">
const SIDE_TURNS = { foes: 'Foes’ turn: defend!', allies: 'Allies’ turn' }

defineProps<{ side: keyof typeof SIDE_TURNS }>()
</script>

<template>
  <div class="tv-side" :data-side="side">{{ SIDE_TURNS[side] }}</div>
</template>

<style scoped>
.tv-side {
  padding: 0.1em 1em;
  border-radius: 1em;
  background: var(--hurt);
  color: var(--on-gold);
  font-size: 1.5em;
  font-weight: 700;
}
.tv-side[data-side='allies'] {
  background: var(--well);
}
</style>
