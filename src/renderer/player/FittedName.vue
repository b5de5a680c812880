<script setup lang="ts">
import { computed } from 'vue'
import { em } from './layout/screen'
import { fitName, NAME_LINE_HEIGHT } from './layout/text'

const props = defineProps<{ text: string; width: number; height: number; largest: number }>()

const style = computed(() => {
  const { size, lines } = fitName(props.text, props)
  return { fontSize: em(size), lineHeight: NAME_LINE_HEIGHT, '-webkit-line-clamp': lines }
})
</script>

<template>
  <div class="tv-name" :style>{{ text }}</div>
</template>

<style scoped>
.tv-name {
  display: -webkit-box;
  -webkit-box-orient: vertical;
  min-width: 0;
  overflow: hidden;
  font-family: var(--names);
  font-weight: 600;
  white-space: normal;
  overflow-wrap: anywhere;
}
</style>
