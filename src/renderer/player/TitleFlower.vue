<script setup lang="ts">
const PETAL_ANGLES = [-68, -34, 0, 34, 68]
</script>

<template>
  <svg class="tv-flower" viewBox="-50 -52 100 58" aria-hidden="true">
    <path
      v-for="angle in PETAL_ANGLES"
      :key="angle"
      d="M0-6C-9-20-10-36 0-50C10-36 9-20 0-6Z"
      :transform="`rotate(${angle})`"
    />
  </svg>
</template>

<style scoped>
.tv-flower {
  width: 13em;
  fill: var(--gold);
}
</style>
