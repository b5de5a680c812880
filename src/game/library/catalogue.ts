import type { Habitat } from '../core/terms'
import { creaturesOf, linksInto } from '../tables/links'
import { describeTotals } from '../tables/rows'
import type { Table } from '../tables/schema'
import { ARTICLE_KINDS, type ArticleKind } from './article'
import type { Creature } from './creature-schema'
import type { Library } from './library'
import { GENERATORS } from './reference/generators'
import type { CreatureType } from './terms'

interface Named {
  id: string
  name: string
  aliases: string[]
}

export interface CreatureListing extends Named {
  kind: 'creature'
  hd: number[]
  hdIsMinimum?: true
  type: CreatureType
  habitats: Habitat[]
  emblem: string
}

export interface TableListing extends Named {
  kind: 'table'
  dice: string
  perDepth?: true
  /** Its rows lead to creatures, so it can fill an encounter card. */
  encounters: boolean
  /** The campaign's, not the book's. */
  own?: true
}

export interface GeneratorListing extends Named {
  kind: 'generator'
  summary: string
}

export interface ArticleListing extends Named {
  kind: ArticleKind
  summary: string
}

/** Just enough of an entry to find and list it. */
export type Listing = CreatureListing | TableListing | GeneratorListing | ArticleListing

/** To scripts a generator is one more table. */
export const LISTING_KINDS = ['creature', 'table', ...ARTICLE_KINDS] as const satisfies Listing['kind'][]

export const fillsCards = ({ rows }: Table): boolean => rows.some((row) => creaturesOf(row).length)

/** A generator stands in for the table of the same id. */
const listedTables = (library: Library): Table[] =>
  library.tables().filter(({ id, archived }) => !archived && !GENERATORS.some((each) => each.id === id))

/** The ids of the tables that name creatures, or lead to a table that does. */
function encounterTables(tables: Table[]): Set<string> {
  const linkedFrom = linksInto(tables)
  const ids = new Set(tables.filter(fillsCards).map(({ id }) => id))
  for (const id of ids) for (const from of linkedFrom.get(id) ?? []) ids.add(from)
  return ids
}

export function catalogue(library: Library): Listing[] {
  const encounters = encounterTables(library.tables())
  return [
    ...library
      .creatures()
      .filter(({ archived }) => !archived)
      .map(({ id, name, aliases, hd, hdIsMinimum, type, habitats, emblem }): Listing => ({
        id,
        kind: 'creature',
        name,
        aliases,
        hd,
        hdIsMinimum,
        type,
        habitats,
        emblem,
      })),
    ...GENERATORS.map(({ id, name, aliases, summary }): Listing => ({ id, kind: 'generator', name, aliases, summary })),
    ...listedTables(library).map((table): Listing => {
      const { id, name, aliases, dice, perDepth } = table
      const own = id in library.own.tables || undefined
      return { id, kind: 'table', name, aliases, dice, perDepth, encounters: encounters.has(id), own }
    }),
    ...library.articles().map(({ id, kind, name, aliases, summary }) => ({ id, kind, name, aliases, summary })),
  ]
}

export interface CreatureEntry {
  creature: Creature
  appearsIn: { tableId: string; name: string; totals: string[] }[]
}

export function creatureEntry(library: Library, id: string): CreatureEntry {
  const appearsIn = listedTables(library).flatMap(({ id: tableId, name, rows }) => {
    const totals = rows.filter((row) => creaturesOf(row).includes(id)).map(describeTotals)
    return totals.length ? [{ tableId, name, totals }] : []
  })
  return { creature: library.creature(id), appearsIn }
}
