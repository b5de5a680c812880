import { ref, watch, type Ref } from 'vue'

const TYPING_PAUSE_MS = 120

/** False from each change of `source` until it has held still for a moment. */
export function useSettled(source: () => unknown): Readonly<Ref<boolean>> {
  const settled = ref(true)
  watch(
    source,
    (_now, _before, onCleanup) => {
      settled.value = false
      const timer = setTimeout(() => (settled.value = true), TYPING_PAUSE_MS)
      onCleanup(() => clearTimeout(timer))
    },
    { flush: 'sync' },
  )
  return settled
}
