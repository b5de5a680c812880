<script setup lang="ts">
import { FileUp } from '@lucide/vue'
import { ref, useTemplateRef } from 'vue'
import { useImport } from './store'

const EXAMPLE =
  'd6 Marsh rumours\n1-3 The ferryman is paid twice\n4-5 Lights move on the water\n6 [[2d6]] [[Mrúr]] walk the causeway\n\nMarsh lurker: AC 6, HD 2+1, #AT 1 bite, D 1d8'

const incoming = useImport()
const text = ref('')
const picker = useTemplateRef('picker')

/** Text pasted into an empty box is read at once. Anything else waits for the button. */
function paste(event: ClipboardEvent): void {
  const pasted = event.clipboardData?.getData('text') ?? ''
  if (text.value || !pasted.trim()) return
  event.preventDefault()
  void incoming.readText(pasted)
}

function choose(): void {
  if (!picker.value) return
  void incoming.readFiles([...(picker.value.files ?? [])])
  picker.value.value = ''
}
</script>

<template>
  <div class="card stack source">
    <h2>Bring your own tables and creatures</h2>
    <p class="dim">
      Paste below, choose a file, or drop files anywhere on this page: Markdown, lists and stat lines from a page or
      PDF, CSV, TSV, Foundry RollTables or a pack. You see what was understood before anything is added.
    </p>
    <textarea
      v-model="text"
      class="grow"
      aria-label="Text to import"
      :placeholder="EXAMPLE"
      spellcheck="false"
      @paste="paste"
    />
    <div class="row">
      <button class="button" @click="picker?.click()"><FileUp /> Choose files</button>
      <input ref="picker" type="file" multiple hidden aria-label="Files to import" @change="choose" />
      <button class="button primary end" :disabled="!text.trim()" @click="incoming.readText(text)">Preview</button>
    </div>
  </div>
</template>

<style scoped>
.source {
  flex: 1;
  padding: 16px;
}
textarea {
  resize: none;
}
</style>
