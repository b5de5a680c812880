<script setup lang="ts">
import { Check, TriangleAlert } from '@lucide/vue'
import { computed, useTemplateRef, watch } from 'vue'
import { PART_NAMES, type Part } from '#game/creation/terms'
import { useBuilder } from './store'

const { parts } = defineProps<{ title: string; parts: [Part, ...Part[]] }>()
const builder = useBuilder()
const current = computed(() => parts.some((part) => part === builder.open[0]))
const awaited = computed(() => builder.awaited(parts[0]))
const done = computed(() => !parts.some((part) => builder.open.includes(part)))
const problems = computed(() => builder.problems.filter(({ part }) => parts.includes(part)))

const element = useTemplateRef('element')
watch(current, (now) => now && element.value?.scrollIntoView({ block: 'nearest' }), { flush: 'post' })
</script>

<template>
  <li ref="element" :aria-label="title" :class="{ current }">
    <h3 class="row" :class="{ gold: current }">
      {{ title }} <Check v-if="done && !problems.length" class="well" aria-label="Settled" />
    </h3>
    <div class="stack">
      <p v-if="awaited" class="dim waiting">After the {{ PART_NAMES[awaited] }}.</p>
      <slot v-else />
      <p v-for="({ text }, index) in problems" :key="index" class="row hurt"><TriangleAlert /> {{ text }}</p>
    </div>
  </li>
</template>

<style scoped>
li {
  display: grid;
  grid-template-columns: 128px minmax(0, 1fr);
  padding: 9px 12px;
  counter-increment: step;
}
li + li {
  border-top: 1px solid var(--line);
}
.current {
  box-shadow: inset 3px 0 var(--gold);
}
h3 {
  gap: 5px;
  height: 28px;
  font: 600 16px var(--names);
}
h3::before {
  content: counter(step);
  width: 12px;
  color: var(--dim);
  font: 12px var(--text);
}
.stack {
  gap: 6px;
}
.waiting {
  line-height: 28px;
}
</style>
