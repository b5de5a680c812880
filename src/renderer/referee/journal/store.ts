import { defineStore } from 'pinia'
import { ref, watchEffect, type Ref } from 'vue'
import { useScreen } from '../stores/screen'

export type JournalTab = 'recap' | 'log' | 'notes' | 'met' | 'export'

/** Kept for the tab's life, so that a reloaded page comes back where it was. */
function remembered<Value extends string>(key: string, first: Value): Ref<Value> {
  const value = ref(sessionStorage.getItem(key) ?? first) as Ref<Value>
  watchEffect(() => sessionStorage.setItem(key, value.value))
  return value
}

/** Where in the journal the referee is looking. */
export const useJournal = defineStore('journal', () => {
  const screen = useScreen()
  const tab = remembered<JournalTab>('journal-tab', 'log')
  const pageId = remembered<string>('journal-page', '')
  /** The page is being written, not read. */
  const writing = ref(false)
  const search = ref('')

  function turnTo(wanted: JournalTab): void {
    tab.value = wanted
    screen.pane = 'journal'
  }

  function openPage({ id, kind }: { id: string; kind: string }, toWrite = false): void {
    pageId.value = id
    writing.value = toWrite
    turnTo(kind === 'note' ? 'notes' : 'met')
  }

  return { tab, pageId, writing, search, turnTo, openPage }
})
