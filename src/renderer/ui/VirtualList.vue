<script setup lang="ts" generic="Item">
import { useVirtualizer } from '@tanstack/vue-virtual'
import { computed, onMounted, useTemplateRef, watch } from 'vue'

const { items, rowHeight, current } = defineProps<{
  items: readonly Item[]
  rowHeight: number
  current?: number
  /** Lets a row that only moves keep its layout. */
  keyOf?: (item: Item | undefined) => string | undefined
}>()
const scroller = useTemplateRef('scroller')
const virtualizer = useVirtualizer(
  computed(() => ({
    count: items.length,
    getScrollElement: () => scroller.value,
    estimateSize: () => rowHeight,
    initialRect: { width: 300, height: 600 },
    overscan: 1,
  })),
)
const showCurrent = (): void => void (current !== undefined && current >= 0 && virtualizer.value.scrollToIndex(current))
watch(() => current, showCurrent, { flush: 'post' })
onMounted(() => requestAnimationFrame(showCurrent))
</script>

<template>
  <div ref="scroller" class="virtual-list scrolls">
    <ul :style="{ height: `${virtualizer.getTotalSize()}px` }">
      <li
        v-for="{ index, start } in virtualizer.getVirtualItems()"
        :key="keyOf?.(items[index]) ?? index"
        :style="{ top: `${start}px`, height: `${rowHeight}px` }"
      >
        <slot v-if="index < items.length" :item="items[index] as Item" />
      </li>
    </ul>
  </div>
</template>

<style>
.virtual-list {
  flex: 1;
  contain: strict;
  /* A layer of its own, so that a change to the list repaints nothing else. */
  will-change: transform;
}
.virtual-list > ul {
  position: relative;
}
.virtual-list > ul > li {
  position: absolute;
  display: flex;
  width: 100%;
  padding: 2px;
  contain: size layout;
}
</style>
