import { catalogue, creatureEntry, type Listing } from '#game/library/catalogue'
import { openLibrary, type Library } from '#game/library/library'
import { searcher } from '#game/library/search'
import { rulebook } from '../../rulebook'

export interface FindOptions {
  kind?: Listing['kind']
}

function inFull(library: Library, listing: Listing): Listing {
  if (listing.kind === 'table') return { ...listing, ...library.table(listing.id) }
  const { creature, ...where } = creatureEntry(library, listing.id)
  return { ...listing, ...creature, ...where }
}

export function find(text: string, { kind }: FindOptions): Listing[] {
  const library = openLibrary(rulebook)
  const listings = catalogue(library).filter((listing) => !kind || listing.kind === kind)
  return searcher(listings)(text).map((listing) => inFull(library, listing))
}

function summaryOf(listing: Listing): string {
  if (listing.kind === 'table') return `${listing.dice}${listing.perDepth ? ' for each level' : ''}`
  const { hd, hdIsMinimum, type, habitats } = listing
  return [`HD ${hd.join('/')}${hdIsMinimum ? '+' : ''}`, type, habitats.join(', ')].filter(Boolean).join(' · ')
}

export const describeFound = (listing: Listing): string =>
  `${listing.name} (${listing.kind} ${listing.id}): ${summaryOf(listing)}`
