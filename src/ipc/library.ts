import type { CreatureEntry, Listing } from '#game/library/catalogue'
import type { Table } from '#game/tables/schema'

export interface LibraryRequests {
  'library.catalogue'(): Listing[]
  'library.creature'(id: string): CreatureEntry
  'library.table'(id: string): Table
}
