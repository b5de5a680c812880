<script setup lang="ts">
import { em, HEADER_HEIGHT } from './layout/screen'

defineProps<{ heading: string; time: string }>()
</script>

<template>
  <div class="tv-header" :style="{ height: em(HEADER_HEIGHT) }">
    <div class="tv-heading">{{ heading }}</div>
    <div><slot /></div>
    <div class="tv-time">{{ time }}</div>
  </div>
</template>

<style scoped>
.tv-header {
  display: grid;
  flex: none;
  grid-template-columns: 1fr auto 1fr;
  align-items: center;
}
.tv-heading {
  color: var(--gold);
  font: 600 2.15em / 1.15 var(--names);
  font-variant-numeric: lining-nums;
}
.tv-time {
  color: var(--dim);
  font-size: 1.15em;
  text-align: right;
}
</style>
