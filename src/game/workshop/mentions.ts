import type { OwnEntries } from '../library/schema'
import { bundleOf, SHELVES, type Bundle, type Entry } from './shelves'

/** Every id that some data could be naming, wherever in it and in whatever text. */
export const idsMentionedIn = (data: unknown): Set<string> => new Set(JSON.stringify(data).match(/[a-z][a-z0-9-]*/g))

export const entriesWithIds = (own: OwnEntries, ids: Iterable<string>): Bundle =>
  bundleOf((shelf) => [...ids].flatMap((id): Entry | [] => (Object.hasOwn(own[shelf], id) && own[shelf][id]) || []))

/** These entries and whatever they link to, which is all that they need in order to work in another campaign. */
export function entriesWithLinked(own: OwnEntries, wanted: Iterable<string>): Bundle {
  const ids = new Set(wanted)
  for (const id of ids)
    for (const shelf of SHELVES)
      if (Object.hasOwn(own[shelf], id)) for (const named of idsMentionedIn(own[shelf][id])) ids.add(named)
  return entriesWithIds(own, ids)
}
