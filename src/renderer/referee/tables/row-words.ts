import { defineStore } from 'pinia'
import { computed } from 'vue'
import { textParts, type TextPart } from '#game/tables/links'
import { useLibrary } from '../stores/library'

/** Gives a row's text as it reads before it is rolled, with names in place of its links. */
export const useRowWords = defineStore('row-words', () => {
  const library = useLibrary()
  const names = computed(() => new Map(library.listings.map(({ kind, id, name }) => [`${kind}:${id}`, name])))

  function wordsFor(part: TextPart): string {
    if (part.kind === 'words') return part.words
    if (part.kind === 'dice') return part.notation
    const name = names.value.get(`${part.kind}:${part.id}`)
    return part.kind === 'creature' ? (part.words ?? name ?? part.id) : `‹${name ?? part.words ?? part.id}›`
  }

  return { wordsOf: (text: string): string => textParts(text).map(wordsFor).join('') }
})
