<script setup lang="ts">
defineProps<{ heading: string; aside: string }>()
</script>

<template>
  <header>
    <h2 class="hand-gold">{{ heading }}</h2>
    <span class="hand-dim">{{ aside }}</span>
  </header>
</template>

<style scoped>
header {
  display: flex;
  flex-wrap: wrap;
  gap: 0 1em;
  align-items: baseline;
  justify-content: space-between;
}
</style>
