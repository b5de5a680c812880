<script lang="ts">
import ChoiceButtons from '../../ui/ChoiceButtons.vue'
import { lazy } from '../shell/lazy'
import ExportView from './ExportView.vue'
import LogView from './LogView.vue'
import RecapView from './RecapView.vue'
import { useJournal, type JournalTab } from './store'

const PagesView = lazy(() => import('./PagesView.vue'))
</script>

<script setup lang="ts">
const TABS: Record<JournalTab, string> = {
  recap: 'Recap',
  log: 'Log',
  notes: 'Notes',
  met: 'Met so far',
  export: 'Export',
}
const journal = useJournal()
</script>

<template>
  <section class="pane" aria-label="Journal">
    <header>
      <h1>Journal</h1>
      <span class="end" />
      <ChoiceButtons v-model="journal.tab" :labels="TABS" />
    </header>
    <RecapView v-if="journal.tab === 'recap'" />
    <PagesView v-else-if="journal.tab === 'notes'" key="notes" :kinds="['note']" />
    <PagesView v-else-if="journal.tab === 'met'" key="met" :kinds="['person', 'clan', 'mission']" />
    <ExportView v-else-if="journal.tab === 'export'" />
    <LogView v-else />
  </section>
</template>
