<script setup lang="ts">
import { Printer } from '@lucide/vue'
import { nextTick, ref } from 'vue'
import { listen } from '../../shell/listen'

const printing = ref(false)

// The browser's own Print command gets the sheet too.
listen('beforeprint', () => (printing.value = true))
listen('afterprint', () => (printing.value = false))

async function print(): Promise<void> {
  printing.value = true
  await nextTick()
  window.print()
}
</script>

<template>
  <button class="button" title="One page, for paper or PDF" @click="print"><Printer /> Print</button>
  <Teleport v-if="printing" to="body"><slot /></Teleport>
</template>

<style src="./print.css" />
