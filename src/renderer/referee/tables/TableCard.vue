<script setup lang="ts">
import { ChevronDown, ChevronRight } from '@lucide/vue'
import { ref } from 'vue'
import type { Table } from '#game/tables/schema'

/** A generator has many tables, so all but the first start folded. */
const { first } = defineProps<{ table: Table; foldable: boolean; first: boolean }>()
const open = ref(first)
</script>

<template>
  <section class="card" :aria-label="table.name">
    <h3 v-if="foldable" class="caption">
      <button class="row" :aria-expanded="open" @click="open = !open">
        <component :is="open ? ChevronDown : ChevronRight" /> {{ table.name }}
        <span class="end dice">{{ table.dice }}</span>
      </button>
    </h3>
    <slot v-if="open || !foldable" />
  </section>
</template>

<style scoped>
section {
  padding: 8px 12px;
  font-size: 13px;
}
button {
  gap: 4px;
  width: 100%;
  letter-spacing: inherit;
  text-transform: inherit;
}
button:hover {
  color: var(--ink);
}
.dice {
  text-transform: none;
}
</style>
