import type { Habitat } from '../core/terms'
import type { Table } from '../tables/schema'
import type { Creature } from './creature-schema'
import type { Library } from './library'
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
}

/** Just enough of an entry to find and list it. */
export type Listing = CreatureListing | TableListing

export const LISTING_KINDS = ['creature', 'table'] as const satisfies Listing['kind'][]

export const fillsCards = ({ rows }: Table): boolean =>
  rows.some(({ results }) => results?.some((result) => 'creature' in result))

export function catalogue(library: Library): Listing[] {
  return [
    ...library.creatures().map(({ id, name, aliases, hd, hdIsMinimum, type, habitats, emblem }): Listing => ({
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
    ...library.tables().map((table): Listing => {
      const { id, name, aliases, dice, perDepth } = table
      return { id, kind: 'table', name, aliases, dice, perDepth, encounters: fillsCards(table) }
    }),
  ]
}

export interface CreatureEntry {
  creature: Creature
  appearsIn: { tableId: string; name: string; totals: string[] }[]
}

export function creatureEntry(library: Library, id: string): CreatureEntry {
  const appearsIn = library.tables().flatMap(({ id: tableId, name, rows }) => {
    const totals = rows
      .filter(({ results }) => results?.some((result) => 'creature' in result && result.creature === id))
      .map(({ min, max }) => (min === max ? `${min}` : `${min}–${max}`))
    return totals.length ? [{ tableId, name, totals }] : []
  })
  return { creature: library.creature(id), appearsIn }
}
