<script setup lang="ts">
defineProps<{ name: string }>()
</script>

<template>
  <span class="emblem" :style="{ '--shape': `url(/emblems/${name}.svg)` }" aria-hidden="true" />
</template>

<style>
/* One em square, in the colour of the text. */
.emblem {
  display: inline-block;
  flex: none;
  width: 1em;
  height: 1em;
  background: currentColor;
  -webkit-mask: var(--shape) center / contain no-repeat;
  mask: var(--shape) center / contain no-repeat;
}
</style>
