<script setup lang="ts">
defineProps<{ hp: number; maxHp: number }>()
</script>

<template>
  <span class="hp-bar" :class="hp * 2 < maxHp ? 'hurt' : 'well'" :style="{ '--full': `${(100 * hp) / maxHp}%` }" />
</template>

<style>
.hp-bar {
  display: block;
  height: 5px;
  border-radius: 3px;
  background: linear-gradient(to right, currentColor var(--full), var(--line) var(--full));
}
</style>
