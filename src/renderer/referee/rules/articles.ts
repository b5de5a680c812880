import { computed, shallowRef, watch } from 'vue'
import { fold } from '#game/core/text'
import { keyOf, type Article } from '#game/library/article'
import { searcher } from '#game/library/search'
import { ask } from '../stores/ask'
import { useCampaign } from '../stores/campaign'

interface Entry {
  id: string
  name: string
  aliases: string[]
  article: Article
}

/** The reference proper comes before what the other parts of the library add to it. */
const chaptersFirst = (a: Article, b: Article): number => Number(!a.fields?.section) - Number(!b.fields?.section)

const foldWords = (text: string): string[] => text.split(/\s+/).map(fold).filter(Boolean)

/** Every article, and a search that tries names first and then the words within. */
export function useArticles() {
  const campaign = useCampaign()
  const entries = shallowRef<Entry[]>([])
  watch(
    () => campaign.libraryVersion,
    async () => {
      const articles = (await ask('library.articles'))?.reply ?? []
      entries.value = articles.sort(chaptersFirst).map((article) => ({ ...article, id: keyOf(article), article }))
    },
    { immediate: true },
  )

  const byName = computed(() => searcher(entries.value))
  const bodies = computed(() =>
    entries.value.map(({ article: { name, summary, text, facts } }) =>
      ['', ...foldWords([name, summary, text, ...facts.flat()].join(' '))].join(' '),
    ),
  )

  function search(text: string): Entry[] {
    const starts = foldWords(text).map((word) => ` ${word}`)
    const within = entries.value.filter((_, index) => starts.every((start) => bodies.value[index]?.includes(start)))
    return [...new Set([...byName.value(text), ...within])]
  }

  return { entries, search }
}
