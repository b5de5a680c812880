<script setup lang="ts">
import { Printer } from '@lucide/vue'
import { nextTick, onScopeDispose, ref } from 'vue'
import type { Character } from '#game/characters/schema'
import PrintSheet from './PrintSheet.vue'

defineProps<{ character: Character }>()
const printing = ref(false)

// The browser's own Print command gets the sheet too.
const listeners = new AbortController()
addEventListener('beforeprint', () => (printing.value = true), listeners)
addEventListener('afterprint', () => (printing.value = false), listeners)
onScopeDispose(() => listeners.abort())

async function print(): Promise<void> {
  printing.value = true
  await nextTick()
  window.print()
}
</script>

<template>
  <button class="button" title="One page, for paper or PDF" @click="print"><Printer /> Print</button>
  <Teleport v-if="printing" to="body"><PrintSheet :character /></Teleport>
</template>
