import type { Article } from '#game/library/article'
import type { CreatureEntry, Listing } from '#game/library/catalogue'
import type { Table } from '#game/tables/schema'

export interface LibraryRequests {
  'library.catalogue'(): Listing[]
  'library.creature'(id: string): CreatureEntry
  'library.table'(id: string): Table
  /** By `kind:id`. */
  'library.article'(key: string): Article | undefined
  'library.articles'(): Article[]
}
