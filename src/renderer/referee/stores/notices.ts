import { defineStore } from 'pinia'
import { ref, shallowRef } from 'vue'

const GOOD_NEWS_LASTS = 5000

/** The one line of news at the foot of the page. A warning stays until it is dismissed or the next action succeeds. */
export const useNotices = defineStore('notices', () => {
  const current = shallowRef<{ text: string; warning: boolean }>()
  /** Requests that main has yet to answer. */
  const pending = ref(0)
  const clear = (): void => void (current.value = undefined)

  function warn(problem: unknown): void {
    current.value = { text: problem instanceof Error ? problem.message : String(problem), warning: true }
  }

  function tell(text: string): void {
    const notice = (current.value = { text, warning: false })
    setTimeout(() => current.value === notice && clear(), GOOD_NEWS_LASTS)
  }

  return { current, pending, clear, warn, tell }
})
