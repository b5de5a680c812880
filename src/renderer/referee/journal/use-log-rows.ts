import { shallowRef, watch } from 'vue'
import type { LogQuery, LogRow } from '#ipc/journal'
import { ask } from '../stores/ask'
import { useJournalChanges } from './use-answer'

const STRIDE = 60

/** The rows around `first`, and how many there are in all. The page never holds more than three strides of them. */
export function useLogRows(query: () => LogQuery, first: () => number) {
  const held = shallowRef<{ offset: number; total: number; rows: LogRow[] }>()
  const offset = (): number => Math.max(0, Math.floor(first() / STRIDE) - 1) * STRIDE
  let asking = false
  let stale = false

  /** One question at a time, so that quick typing or scrolling builds no queue in main. */
  async function fetchRows(): Promise<void> {
    stale = true
    if (asking) return
    asking = true
    while (stale) {
      stale = false
      const wanted = { ...query(), offset: offset(), count: 3 * STRIDE }
      const answer = await ask('journal.rows', wanted)
      if (answer) held.value = { offset: wanted.offset, ...answer.reply }
    }
    asking = false
  }

  const changes = useJournalChanges()
  watch([query, offset], fetchRows, { immediate: true })
  watch(changes, fetchRows)
  return held
}
