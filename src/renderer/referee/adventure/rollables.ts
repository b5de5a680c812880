import { computed } from 'vue'
import { GENERATORS } from '#game/library/reference/generators'
import { useLibrary } from '../stores/library'

/** All that the Tables pane can open. */
export function useRollables() {
  const library = useLibrary()
  return computed((): { id: string; name: string }[] => [...GENERATORS, ...library.tables])
}
