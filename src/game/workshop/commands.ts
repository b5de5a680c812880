import { current } from 'immer'
import { z } from 'zod'
import type { AdventureGame } from '../adventures/areas'
import { importAdventure } from '../adventures/transfer'
import { commandsFor } from '../core/command-schema'
import { need } from '../core/play'
import { idSchema } from '../core/value-schema'
import { Refusal } from '../dice/refusal'
import type { OwnEntries } from '../library/schema'
import { idsMentionedIn } from './mentions'
import { bundleShape, packedAdventureSchema, shelfSchema } from './schema'
import { bundleOf, describeCounts, SHELF_NOUNS, SHELVES, type Bundle, type Entry, type Shelf } from './shelves'

const command = commandsFor<AdventureGame>()

const shelfIn = (holder: object, shelf: Shelf): Record<string, Entry> => (holder as OwnEntries)[shelf]

/** The state's type leaves them out, as pages share it and other rules only read them, through the library. */
const ownEntriesIn = ({ state }: AdventureGame): OwnEntries =>
  (state as AdventureGame['state'] & { own: OwnEntries }).own

function shelve(game: AdventureGame, bundle: Bundle): void {
  const own = ownEntriesIn(game)
  for (const shelf of SHELVES)
    for (const entry of bundle[shelf]) {
      if (entry.id in shelfIn(game.book, shelf))
        throw new Refusal(`The book’s ${SHELF_NOUNS[shelf]} “${entry.id}” cannot be altered. Adapt a copy of it.`)
      // Frozen, Immer need not search each of thousands for drafts.
      shelfIn(own, shelf)[entry.id] = Object.freeze(entry)
    }
}

export const workshopCommands = {
  /** Adds entries, or replaces those of the same id. */
  'own.save': command('Change an entry in the workshop', bundleShape, shelve),

  'own.import': command('Import', { ...bundleShape, from: z.string().max(300) }, (game, { from, ...bundle }) => {
    shelve(game, bundle)
    game.log?.(`Imported ${describeCounts((shelf) => bundle[shelf].length)} from ${from}`)
  }),

  /** Where the campaign already has one of the entries that come with it, the campaign's stays as it is. */
  'adventure.import': command('Add an adventure', { file: packedAdventureSchema }, (game, { file }) => {
    const { own } = game.library
    const lacking = bundleOf((shelf) => file.workshop?.[shelf].filter(({ id }) => !Object.hasOwn(own[shelf], id)) ?? [])
    shelve(game, lacking)
    importAdventure(game, file)
  }),

  /** An entry that anything else still names is archived instead. */
  'own.delete': command(
    'Delete',
    { entries: z.array(z.strictObject({ shelf: shelfSchema, id: idSchema })).min(1) },
    (game, { entries }) => {
      const own = ownEntriesIn(game)
      const { place } = game.state
      const before = current(own)
      const going = entries.map(({ shelf, id }) => ({
        shelf,
        entry: need(shelfIn(before, shelf), id, SHELF_NOUNS[shelf]),
      }))
      for (const { shelf, entry } of going) {
        delete shelfIn(own, shelf)[entry.id]
        if (place.tableId === entry.id) delete place.tableId
      }
      const waiting = new Map(going.map((each) => [each.entry.id, each]))
      // What an archived entry names stays too. A set's loop reaches what is added on the way.
      const inUse = idsMentionedIn(current(game.state))
      for (const id of inUse) {
        const kept = waiting.get(id)
        if (!kept) continue
        shelfIn(own, kept.shelf)[id] = { ...kept.entry, archived: true }
        for (const named of idsMentionedIn(kept.entry)) inUse.add(named)
      }
      const archived = going.filter(({ entry }) => inUse.has(entry.id)).length
      const what =
        going.length > 1
          ? describeCounts((shelf) => going.filter((each) => each.shelf === shelf).length)
          : going[0]?.entry.name
      game.log?.(
        archived === going.length
          ? `Archived ${what}, still in use`
          : `Deleted ${what}${archived ? `, but archived ${archived} still in use` : ''}`,
      )
    },
  ),
}
