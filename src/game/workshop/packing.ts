import type { AdventureFile } from '../adventures/schema'
import type { OwnEntries } from '../library/schema'
import { entriesWithLinked, idsMentionedIn } from './mentions'
import type { PackedAdventure } from './schema'
import { SHELVES } from './shelves'

/** Adds the campaign's own tables, spells and items that an adventure names, and whatever those link to. */
export function packed(file: AdventureFile, own: OwnEntries): PackedAdventure {
  const ids = idsMentionedIn(file)
  // Its foes are in the file already.
  for (const { id } of file.creatures) ids.delete(id)
  const workshop = entriesWithLinked(own, ids)
  return SHELVES.some((shelf) => workshop[shelf].length) ? { ...file, workshop } : file
}
