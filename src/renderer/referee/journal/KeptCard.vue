<script setup lang="ts">
import { Pencil, Table } from '@lucide/vue'
import { capitalised } from '#game/core/text'
import { describeClock } from '#game/core/time'
import type { Generated } from '#game/generators/schema'
import { partsAsList, type Met } from '#game/journal/met'
import { useTables } from '../tables/store'
import { addPage } from './add-page'
import MarkdownText from './MarkdownText.vue'

const { met, kept } = defineProps<{ met: Met; kept: Generated }>()
const tables = useTables()

// A page can be shared, so it starts without the result's secrets.
const write = () => addPage(met.kind, met.name, partsAsList(kept.parts.filter(({ secret }) => !secret)))
</script>

<template>
  <article class="card entry stack scrolls" :aria-label="met.name">
    <h2>{{ met.name }}</h2>
    <p class="dim small">{{ capitalised(met.kind) }} · kept on {{ describeClock(met.time) }}</p>
    <MarkdownText :text="met.text" />
    <footer class="wrap">
      <button class="button" @click="tables.openKept(kept)"><Table /> Open in Tables</button>
      <button class="button" @click="write"><Pencil /> Give it a page</button>
    </footer>
  </article>
</template>

<style scoped>
h2 {
  font-size: 26px;
}
</style>
