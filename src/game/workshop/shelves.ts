import { capitalised, listed, plural } from '../core/text'
import type { OwnEntries } from '../library/schema'
import { describeHd } from '../library/stats'

/** The kinds of entry that a campaign can have of its own. */
export const SHELVES = ['creatures', 'tables', 'spells', 'magicItems'] as const satisfies (keyof OwnEntries)[]
export type Shelf = (typeof SHELVES)[number]

export type EntryOn<On extends Shelf> = OwnEntries[On][string]
export type Entry = EntryOn<Shelf>

/** Entries on their way into or out of a campaign. */
export type Bundle = { [On in Shelf]: EntryOn<On>[] }

export const SHELF_NOUNS: Record<Shelf, string> = {
  creatures: 'creature',
  tables: 'table',
  spells: 'spell',
  magicItems: 'magic item',
}

export const bundleOf = (entriesOn: (shelf: Shelf) => Entry[]): Bundle =>
  Object.fromEntries(SHELVES.map((shelf) => [shelf, entriesOn(shelf)])) as Bundle

/** As `2 creatures and 1 table`. */
export const describeCounts = (countOn: (shelf: Shelf) => number): string =>
  listed(SHELVES.filter(countOn).map((shelf) => plural(countOn(shelf), SHELF_NOUNS[shelf]))) || 'nothing'

/** A line that says what an entry is, in a list of them. */
export function summaryOf(entry: Entry): string {
  if ('rows' in entry) return `${entry.dice} table, ${plural(entry.rows.length, 'row')}`
  if ('hd' in entry) return `${describeHd(entry)} HD ${entry.type}`
  return 'level' in entry ? `Level ${entry.level} spell` : capitalised(entry.kind)
}
