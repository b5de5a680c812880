import { defineStore } from 'pinia'
import { computed } from 'vue'
import { fold } from '#game/core/text'
import { keyOf, type Article } from '#game/library/article'
import { searcher } from '#game/library/search'
import { ask } from '../stores/ask'
import { libraryList } from '../stores/library-list'

interface Entry {
  id: string
  name: string
  aliases: string[]
  article: Article
}

/** The reference proper comes before what the other parts of the library add to it. */
const chaptersFirst = (a: Article, b: Article): number => Number(!a.fields?.section) - Number(!b.fields?.section)

const chapterOf = (entry?: Entry): string => (entry ? `${entry.article.fields?.section ?? 'And also'}` : '')

const foldWords = (text: string): string[] => text.split(/\s+/).map(fold).filter(Boolean)

/** Every article, and a search that tries names first and then the words within. */
export const useArticles = defineStore('articles', () => {
  const list = libraryList(async (): Promise<Entry[]> => {
    const articles = (await ask('library.articles'))?.reply ?? []
    return articles.sort(chaptersFirst).map((article) => ({ ...article, id: keyOf(article), article }))
  })
  const entries = computed(() => list.entries.value ?? [])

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

  return { entries, search, follow: list.follow }
})

/** Each run of articles under the heading of its chapter. */
export const inChapters = (entries: Entry[]): (Entry | string)[] =>
  entries.flatMap((entry, at) => {
    const chapter = chapterOf(entry)
    return chapter === chapterOf(entries[at - 1]) ? [entry] : [chapter, entry]
  })
