<script setup lang="ts">
import { storeToRefs } from 'pinia'
import { computed } from 'vue'
import type { Foe } from '#game/combat/schema'
import { useScreen } from '../stores/screen'
import FoeChip from './FoeChip.vue'

/** A horde comes an alphabet at a time, so that a blow lays out and paints only the block that it lands in. */
const BLOCK = 26

const { foes } = defineProps<{ foes: Foe[] }>()
const { picked, aimedAt } = storeToRefs(useScreen())
const blocks = computed(() =>
  Array.from({ length: Math.ceil(foes.length / BLOCK) }, (_, at) => foes.slice(at * BLOCK, (at + 1) * BLOCK)),
)
const looksOf = (block: Foe[]): unknown[] => [
  ...block,
  block.map(({ id }) => Number(picked.value.includes(id)) + 2 * Number(aimedAt.value.has(id))).join(''),
]
</script>

<template>
  <div v-for="(block, at) in blocks" :key="at" v-memo="looksOf(block)" class="foes">
    <FoeChip v-for="foe in block" :key="foe.id" :foe :selected="picked.includes(foe.id)" :aimed="aimedAt.has(foe.id)" />
  </div>
</template>

<style scoped>
.foes {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(116px, 1fr));
  gap: 5px;
  margin-top: 7px;
  contain: content;
}
.foes + .foes {
  content-visibility: auto;
  contain-intrinsic-height: auto 183px;
}
</style>
