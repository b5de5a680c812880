<script setup lang="ts">
defineProps<{ hp: number; maxHp: number }>()
</script>

<template>
  <div>
    <div class="tv-health">
      <div>
        <span class="tv-hp">{{ hp }}</span> / {{ maxHp }} HP
      </div>
      <slot />
    </div>
    <div class="tv-bar">
      <div :class="{ 'tv-low': hp < maxHp / 2 }" :style="{ width: `${(100 * hp) / maxHp}%` }" />
    </div>
  </div>
</template>

<style scoped>
.tv-health {
  display: flex;
  align-items: baseline;
  justify-content: space-between;
  color: var(--dim);
}
.tv-hp {
  color: var(--ink);
  font-size: var(--number-size);
  font-weight: 700;
  line-height: 1.15;
}
.tv-bar {
  height: calc(var(--number-size) / 4);
  margin-top: 0.1em;
  border-radius: 1em;
  background: var(--line);
}
.tv-bar > div {
  height: 100%;
  border-radius: inherit;
  background: var(--well);
}
.tv-bar > .tv-low {
  background: var(--hurt);
}
</style>
