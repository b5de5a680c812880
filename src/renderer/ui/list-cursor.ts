import { computed, type Ref } from 'vue'

/** The chosen entry of a list, or its first, moved by the arrow keys from a search field. */
export function useListCursor<Entry extends { id: string }>(entries: Ref<Entry[]>, chosenId: Ref<string | undefined>) {
  const current = computed(() => entries.value.find(({ id }) => id === chosenId.value) ?? entries.value[0])

  function onKey(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key]
    if (!step || !current.value) return
    event.preventDefault()
    chosenId.value = (entries.value[entries.value.indexOf(current.value) + step] ?? current.value).id
  }

  return { current, onKey }
}
