import { Refusal } from '../dice/refusal'
import type { Table } from '../tables/schema'
import type { Creature } from './creature-schema'
import { onOffer } from './magic/entries'
import type { MagicItem, Spell } from './magic/schema'
import type { OwnEntries, Rulebook } from './schema'
import type { Article } from './article'
import { allArticles } from './articles'

/** The book's entries and a campaign's own, as one. */
export interface Library {
  creature(id: string): Creature
  table(id: string): Table
  creatures(): Creature[]
  tables(): Table[]
  spell(id: string): Spell
  magicItem(id: string): MagicItem
  /** These two leave out what is archived. */
  spells(): Spell[]
  magicItems(): MagicItem[]
  hasCreature(id: string): boolean
  articles(): Article[]
  own: OwnEntries
}

const NOTHING_OWN: OwnEntries = { creatures: {}, tables: {}, spells: {}, magicItems: {} }

export function openLibrary(rulebook: Rulebook, own = NOTHING_OWN): Library {
  const missing = (what: string, id: string): never => {
    throw new Refusal(`There is no ${what} “${id}”.`)
  }
  return {
    own,
    articles: () => allArticles(rulebook, own),
    creature: (id) => rulebook.creatures[id] ?? own.creatures[id] ?? missing('creature', id),
    table: (id) => rulebook.tables[id] ?? own.tables[id] ?? missing('table', id),
    spell: (id) => rulebook.spells[id] ?? own.spells[id] ?? missing('spell', id),
    magicItem: (id) => rulebook.magicItems[id] ?? own.magicItems[id] ?? missing('magic item', id),
    spells: () => onOffer(rulebook.spells, own.spells),
    magicItems: () => onOffer(rulebook.magicItems, own.magicItems),
    hasCreature: (id) => id in rulebook.creatures || id in own.creatures,
    creatures: () => [...Object.values(rulebook.creatures), ...Object.values(own.creatures)],
    tables: () => [...Object.values(rulebook.tables), ...Object.values(own.tables)],
  }
}
