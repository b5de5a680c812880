<script setup lang="ts">
import { useVirtualizer } from '@tanstack/vue-virtual'
import { computed, nextTick, ref, useTemplateRef, watch } from 'vue'
import { dayOf, timeOfDay } from '#game/core/time'
import type { LogQuery } from '#ipc/journal'
import LogItem from '../side/LogItem.vue'
import { sittingTitle } from './dates'
import { useLogRows } from './use-log-rows'

const ROW_HEIGHT = 25
const { query } = defineProps<{ query: LogQuery }>()
const scroller = useTemplateRef('scroller')
const first = ref(0)
const held = useLogRows(
  () => query,
  () => first.value,
)
const total = computed(() => held.value?.total)
const virtualizer = useVirtualizer(
  computed(() => ({
    count: total.value ?? 0,
    getScrollElement: () => scroller.value,
    estimateSize: () => ROW_HEIGHT,
    overscan: 4,
  })),
)
const shown = computed(() =>
  virtualizer.value.getVirtualItems().flatMap(({ index, start }) => {
    const row = held.value?.rows[index - held.value.offset]
    return row ? { index, start, row } : []
  }),
)
// Once all the rows are in, so that the page is laid out once and not for each.
const measure = (element: unknown): void =>
  void nextTick(() => virtualizer.value.measureElement(element as Element | null))

watch(
  () => virtualizer.value.getVirtualItems()[0]?.index ?? 0,
  (index) => (first.value = index),
)
watch(
  () => query,
  () => scroller.value?.scrollTo(0, 0),
)
defineExpose({ total })
</script>

<template>
  <div ref="scroller" class="card scrolls rows" role="region" aria-label="Lines of the log" tabindex="0">
    <ol :style="{ height: `${virtualizer.getTotalSize()}px` }">
      <li
        v-for="{ index, start, row } in shown"
        :key="index"
        :ref="measure"
        :data-index="index"
        :style="{ top: `${start}px` }"
      >
        <h2 v-if="row.heading?.sitting" class="gold">{{ sittingTitle(row.heading.sitting) }}</h2>
        <h3 v-if="row.heading" class="caption">Day {{ dayOf(row.time) }}</h3>
        <time class="dim small">{{ timeOfDay(row.time) }}</time>
        <LogItem :line="row" />
      </li>
    </ol>
    <slot v-if="total === 0" />
  </div>
</template>

<style scoped>
.rows {
  flex: 1;
  padding-top: 0;
  contain: strict;
}
ol {
  position: relative;
}
li {
  position: absolute;
  display: grid;
  grid-template-columns: 44px 1fr;
  align-items: baseline;
  width: 100%;
}
h2,
h3 {
  grid-column: 1 / -1;
  padding-top: 10px;
}
h2 + h3 {
  padding-top: 2px;
}
time {
  font-variant-numeric: tabular-nums;
}
.log-line {
  content-visibility: visible;
}
</style>
