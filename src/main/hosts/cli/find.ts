import { generatorEntry } from '#game/generators/registry'
import { keyOf, type Article } from '#game/library/article'
import { catalogue, creatureEntry, type Listing, type LISTING_KINDS } from '#game/library/catalogue'
import { openLibrary, type Library } from '#game/library/library'
import { searcher } from '#game/library/search'
import { describeHd } from '#game/library/stats'
import { rulebook } from '../../rulebook'

type Kind = (typeof LISTING_KINDS)[number]

export interface FindOptions {
  kind?: Kind
}

/** An entry with every field that it has. */
export interface Found {
  id: string
  kind: Kind
  name: string
  summary: string
}

const kindOf = ({ kind }: Listing): Kind => (kind === 'generator' ? 'table' : kind)

function summaryOf(listing: Listing): string {
  if (listing.kind === 'table') return `${listing.dice}${listing.perDepth ? ' for each level' : ''}`
  if (listing.kind !== 'creature') return listing.summary
  return [`HD ${describeHd(listing)}`, listing.type, listing.habitats.join(', ')].filter(Boolean).join(' · ')
}

function detailsOf(library: Library, articles: Map<string, Article>, listing: Listing): object {
  if (listing.kind === 'table') return library.table(listing.id)
  if (listing.kind === 'generator') {
    const { lead, opening, tables } = generatorEntry(library, listing.id)
    return { generator: true, dice: lead?.dice ?? opening.join(' '), rows: lead?.rows ?? [], tables }
  }
  if (listing.kind === 'creature') {
    const { creature, ...where } = creatureEntry(library, listing.id)
    return { ...creature, ...where }
  }
  const { fields, ...article } = articles.get(keyOf(listing)) ?? {}
  return { ...article, ...fields }
}

export function find(text: string, { kind }: FindOptions, library = openLibrary(rulebook)): Found[] {
  const articles = new Map(library.articles().map((article) => [keyOf(article), article]))
  const listings = catalogue(library).filter((listing) => !kind || kindOf(listing) === kind)
  return searcher(listings)(text).map((listing) => ({
    ...listing,
    ...detailsOf(library, articles, listing),
    id: listing.id,
    kind: kindOf(listing),
    name: listing.name,
    summary: summaryOf(listing),
  }))
}

export const describeFound = ({ name, kind, id, summary }: Found): string => `${name} (${kind} ${id}): ${summary}`
