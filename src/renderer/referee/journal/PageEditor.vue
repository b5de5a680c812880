<script setup lang="ts">
import { onBeforeUnmount, onMounted, ref, useTemplateRef, watch } from 'vue'
import type { JournalPage } from '#game/journal/schema'
import { LONGEST_PAGE } from '#game/journal/terms'
import { listen } from '../shell/listen'
import { useCampaign } from '../stores/campaign'

/** Typing is saved at each pause this long, and every save is an undo step. */
const PAUSE_MS = 1500

const { page } = defineProps<{ page: JournalPage }>()
const campaign = useCampaign()
const field = useTemplateRef('field')
const draft = ref(page.text)
let sent = page.text
let timer: number | undefined

function save(): void {
  clearTimeout(timer)
  if (draft.value === sent || !campaign.path || !campaign.state.journal[page.id]) return
  const previous = sent
  void campaign.run('journal.edit', { id: page.id, text: (sent = draft.value) }).then((saved) => {
    if (!saved) sent = previous
  })
}

function saveSoon(): void {
  clearTimeout(timer)
  timer = window.setTimeout(save, PAUSE_MS)
}

// An undo reaches the field, but the echo of a save must not wipe what has been typed since.
watch(
  () => page.text,
  (text) => text !== sent && draft.value === sent && (draft.value = sent = text),
)
onMounted(() => field.value?.focus())
onBeforeUnmount(save)
listen('beforeunload', save)
</script>

<template>
  <textarea
    ref="field"
    v-model="draft"
    class="grow"
    aria-label="Text"
    :maxlength="LONGEST_PAGE"
    @input="saveSoon"
    @blur="save"
  />
  <p class="dim small">
    Markdown: **bold**, *italic*, # heading, - list. Names and dice link themselves; [[part of a name]] links too.
  </p>
</template>

<style scoped>
textarea {
  line-height: 1.55;
  resize: none;
}
</style>
