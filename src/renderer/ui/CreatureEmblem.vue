<script setup lang="ts">
import { outlineOf } from './emblem-outline'

defineProps<{ name: string }>()
</script>

<template>
  <svg class="emblem" viewBox="0 0 512 512" aria-hidden="true"><path :d="outlineOf(name)" /></svg>
</template>

<style>
/* One em square, in the colour of the text. */
.emblem {
  flex: none;
  width: 1em;
  height: 1em;
  fill: currentColor;
}
</style>
