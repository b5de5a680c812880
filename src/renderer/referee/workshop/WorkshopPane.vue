<script setup lang="ts">
import { Import } from '@lucide/vue'
import { computed } from 'vue'
import NoMatches from '../../ui/NoMatches.vue'
import { useDropTarget } from '../shell/file-drop'
import { isTextField } from '../shell/keyboard'
import { listen } from '../shell/listen'
import AdaptMenu from './AdaptMenu.vue'
import EntryEditor from './EntryEditor.vue'
import ExportMenu from './ExportMenu.vue'
import ImportPreview from './import/ImportPreview.vue'
import ImportSource from './import/ImportSource.vue'
import { useImport } from './import/store'
import NewMenu from './NewMenu.vue'
import { useWorkshop } from './store'
import WorkshopList from './WorkshopList.vue'

const workshop = useWorkshop()
const incoming = useImport()
const current = computed(() => workshop.listings?.find(({ id }) => id === workshop.current?.id) ?? workshop.shown[0])
const showsSource = computed(() => workshop.importing || workshop.listings?.length === 0)

workshop.follow()
useDropTarget(incoming.readFiles)
listen('paste', (event) => {
  const text = event.clipboardData?.getData('text') ?? ''
  const isForField = isTextField(event.target) && (event.target.id !== 'command-line' || !text.trim().includes('\n'))
  if (isForField || !text.trim()) return
  event.preventDefault()
  void incoming.readText(text)
})
</script>

<template>
  <section class="pane" aria-label="Workshop">
    <header>
      <h1>Workshop</h1>
      <div v-if="!incoming.name" class="wrap end">
        <NewMenu />
        <AdaptMenu />
        <button
          v-if="workshop.listings?.length"
          class="button"
          :aria-pressed="showsSource"
          @click="workshop.importing = !workshop.importing"
        >
          <Import /> Import
        </button>
        <ExportMenu v-if="workshop.listings?.length" :current :shown="workshop.shown" />
      </div>
    </header>
    <ImportPreview v-if="incoming.name" />
    <ImportSource v-else-if="showsSource" />
    <div v-else-if="workshop.listings" class="split">
      <WorkshopList :current />
      <EntryEditor v-if="current" :id="current.id" :key="current.id" :shelf="current.shelf" />
      <NoMatches v-else @clear="workshop.clearFilter">Nothing of yours fits.</NoMatches>
    </div>
  </section>
</template>

<style scoped>
.split {
  --list: 1.5fr;
}
</style>
