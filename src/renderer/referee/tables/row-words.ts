import { computed } from 'vue'
import { textParts, type TextPart } from '#game/tables/links'
import { useLibrary } from '../stores/library'

/** Gives a row's text as it reads before it is rolled, with names in place of its links. */
export function useRowWords(): (text: string) => string {
  const library = useLibrary()
  const names = computed(() => new Map(library.listings.map(({ kind, id, name }) => [`${kind}:${id}`, name])))

  function wordsOf(part: TextPart): string {
    if (part.kind === 'words') return part.words
    if (part.kind === 'dice') return part.notation
    const name = names.value.get(`${part.kind}:${part.id}`)
    return part.kind === 'creature' ? (part.words ?? name ?? part.id) : `‹${name ?? part.words ?? part.id}›`
  }

  return (text) => textParts(text).map(wordsOf).join('')
}
