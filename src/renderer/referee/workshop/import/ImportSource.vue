<script setup lang="ts">
import { FileUp } from '@lucide/vue'
import { ref } from 'vue'
import FileButton from '../../../ui/FileButton.vue'
import { useImport } from './store'

const EXAMPLE =
  'd6 Marsh rumours\n1-3 The ferryman is paid twice\n4-5 Lights move on the water\n6 [[2d6]] [[Mrúr]] walk the causeway\n\nMarsh lurker: AC 6, HD 2+1, #AT 1 bite, D 1d8'

const incoming = useImport()
const text = ref('')

/** Text pasted into an empty box is read at once. Anything else waits for the button. */
function paste(event: ClipboardEvent): void {
  const pasted = event.clipboardData?.getData('text') ?? ''
  if (text.value || !pasted.trim()) return
  event.preventDefault()
  void incoming.readText(pasted)
}

const read = (...files: File[]) => incoming.readFiles(files)
</script>

<template>
  <div class="card entry stack scrolls grow">
    <h2>Bring your own tables and creatures</h2>
    <p class="dim">
      Paste below, choose a file, or drop files anywhere on this page: Markdown, lists and stat lines from a page or
      PDF, CSV, TSV, Foundry RollTables or a pack. You see what was understood before anything is added.
    </p>
    <textarea v-model="text" aria-label="Text to import" :placeholder="EXAMPLE" spellcheck="false" @paste="paste" />
    <div class="row">
      <FileButton class="button" label="Files to import" multiple @chosen="read"><FileUp /> Choose files</FileButton>
      <button class="button primary end" :disabled="!text.trim()" @click="incoming.readText(text)">Preview</button>
    </div>
  </div>
</template>

<style scoped>
textarea {
  flex: 1 0 80px;
  resize: none;
}
</style>
