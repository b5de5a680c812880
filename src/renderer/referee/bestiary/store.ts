import { defineStore } from 'pinia'
import { computed } from 'vue'
import { useLibrary } from '../stores/library'

const { compare } = new Intl.Collator('en', { ignorePunctuation: true })

/** Outlives the pane, so that thousands of creatures are not sorted again at each visit. */
export const useBestiary = defineStore('bestiary', () => {
  const library = useLibrary()
  return { alphabetical: computed(() => library.creatures.toSorted((a, b) => compare(a.name, b.name))) }
})
