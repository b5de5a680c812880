import { Refusal } from '../dice/refusal'
import type { Table } from '../tables/schema'
import type { Creature } from './creature-schema'
import type { OwnEntries, Rulebook } from './schema'
import type { Article } from './article'
import { allArticles } from './articles'

/** The book's entries and a campaign's own, as one. */
export interface Library {
  creature(id: string): Creature
  table(id: string): Table
  creatures(): Creature[]
  tables(): Table[]
  articles(): Article[]
  own: OwnEntries
}

const NOTHING_OWN: OwnEntries = { creatures: {}, tables: {} }

export function openLibrary(rulebook: Rulebook, own = NOTHING_OWN): Library {
  const missing = (what: string, id: string): never => {
    throw new Refusal(`There is no ${what} “${id}”.`)
  }
  return {
    own,
    articles: () => allArticles(rulebook, own),
    creature: (id) => rulebook.creatures[id] ?? own.creatures[id] ?? missing('creature', id),
    table: (id) => rulebook.tables[id] ?? own.tables[id] ?? missing('table', id),
    creatures: () => [...Object.values(rulebook.creatures), ...Object.values(own.creatures)],
    tables: () => [...Object.values(rulebook.tables), ...Object.values(own.tables)],
  }
}
