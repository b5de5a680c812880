import type { GeneratorListing, Listing, TableListing } from '#game/library/catalogue'

type Source = GeneratorListing | TableListing

const SHELVES: [heading: string, holds: (source: Source) => boolean][] = [
  ['Generators', ({ kind }) => kind === 'generator'],
  ['Your tables', (source) => source.kind === 'table' && !!source.own],
  ['Missions', ({ id }) => id.endsWith('-mission')],
  ['Names', ({ id }) => id.endsWith('-name')],
  ['Within the generators', ({ id }) => /^(tribe|station|npc)-/.test(id)],
  ['Encounters', (source) => source.kind === 'table' && source.encounters],
  ['People and things', () => true],
]
const ORDER = [
  'Generators',
  'Your tables',
  'People and things',
  'Missions',
  'Encounters',
  'Names',
  'Within the generators',
]

export const isSource = (listing: Listing): listing is Source =>
  listing.kind === 'table' || listing.kind === 'generator'

const shelfOf = (source: Source): string | undefined => SHELVES.find(([, holds]) => holds(source))?.[0]

/** The sources under their headings. */
export const shelved = (sources: Source[]): (Source | string)[] =>
  ORDER.flatMap((heading) => {
    const shelf = sources.filter((source) => shelfOf(source) === heading)
    return shelf.length ? [heading, ...shelf] : []
  })
