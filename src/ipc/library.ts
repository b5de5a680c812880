import type { GeneratorEntry } from '#game/generators/registry'
import type { Article } from '#game/library/article'
import type { CreatureEntry, Listing } from '#game/library/catalogue'
import type { OwnEntries } from '#game/library/schema'
import type { Table } from '#game/tables/schema'

export interface LibraryRequests {
  'library.catalogue'(): Listing[]
  'library.creature'(id: string): CreatureEntry
  'library.table'(id: string): Table
  /** By `kind:id`. */
  'library.article'(key: string): Article | undefined
  'library.articles'(): Article[]
  'library.generator'(id: string): GeneratorEntry
  'library.magic'(): Pick<OwnEntries, 'spells' | 'magicItems'>
}
