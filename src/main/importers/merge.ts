import { isDeepStrictEqual } from 'node:util'
import { fold } from '#game/core/text'
import type { OwnEntries } from '#game/library/schema'
import type { Link } from '#game/tables/links'
import type { Table } from '#game/tables/schema'
import { bundleOf, SHELVES, type Bundle, type Entry } from '#game/workshop/shelves'
import type { ImportChoice, Standing } from '#ipc/workshop'
import type { Incoming } from './incoming'

interface Match {
  standing: Standing
  /** The id of the entry that it matches. */
  id?: string
}

const contentOf = ({ id, ...content }: Entry): string => JSON.stringify(content)

/** Sets each incoming entry beside the campaign's, by id, then by content, then by name. */
export function matchesFor(incoming: Incoming[], own: OwnEntries): Match[] {
  const arriving = new Set(incoming.map(({ entry }) => entry.id))
  const arrivingNames = new Set(incoming.map(({ entry }) => entry.name))
  const byContent = new Map<string, string>()
  const byName = new Map<string, string[]>()
  for (const shelf of SHELVES)
    for (const entry of Object.values<Entry>(own[shelf])) {
      if (entry.archived) continue
      if (arrivingNames.has(entry.name)) byContent.set(contentOf(entry), entry.id)
      const key = shelf + fold(entry.name)
      if (!arriving.has(entry.id) && !byName.get(key)?.push(entry.id)) byName.set(key, [entry.id])
    }
  const seen = new Set<string>()
  return incoming.map(({ shelf, entry, exact }): Match => {
    const here = own[shelf][entry.id]
    if (seen.has(shelf + entry.id)) return { standing: 'repeat', id: entry.id }
    seen.add(shelf + entry.id)
    if (here?.archived && !entry.archived) return { standing: 'new' }
    if (here)
      return {
        standing: isDeepStrictEqual(here, JSON.parse(JSON.stringify(entry))) ? 'present' : 'edited',
        id: here.id,
      }
    const twin = byContent.size && !exact ? byContent.get(contentOf(entry)) : undefined
    if (twin) return { standing: 'present', id: twin }
    const namesake = byName.size ? byName.get(shelf + fold(entry.name))?.pop() : undefined
    return namesake ? { standing: 'namesake', id: namesake } : { standing: 'new' }
  })
}

/** The table with each link in its rows written anew. */
export function withLinks(table: Table, write: (link: Link) => string): Table {
  const rewritten = (text: string): string =>
    text.replace(
      /\[\[(table|creature):([\w-]+)(\|[^[\]]{0,120})?\]\]/g,
      (_, kind: Link['kind'], id: string, label = '') => write({ kind, id }).replace(/\]\]$/, (close) => label + close),
    )
  return { ...table, rows: table.rows.map((row) => ({ ...row, text: rewritten(row.text) })) }
}

/** What importing would add or replace. Links follow an entry to its id here, and become words if it is left out. */
export function bundleFor(
  incoming: Incoming[],
  own: OwnEntries,
  { chosen, names = {}, replace }: ImportChoice,
): Bundle {
  const wanted = new Set(chosen)
  const movedTo = new Map<string, string>()
  const leftOut = new Map<string, string>()
  const taken = matchesFor(incoming, own).flatMap(({ standing, id }, place) => {
    const { shelf, entry } = incoming[place] as Incoming
    const takes =
      wanted.has(place) && (standing === 'new' || standing === 'namesake' || (standing === 'edited' && replace))
    const finalId = id && (standing !== 'namesake' || (takes && replace)) ? id : entry.id
    if (finalId !== entry.id) movedTo.set(entry.id, finalId)
    else if (!takes && !own[shelf][entry.id] && standing !== 'repeat') leftOut.set(entry.id, entry.name)
    return takes ? { shelf, entry: { ...entry, id: finalId, name: names[place] ?? entry.name } } : []
  })
  const relinked = (entry: Entry): Entry =>
    'rows' in entry
      ? withLinks(entry, ({ kind, id }) => leftOut.get(id) ?? `[[${kind}:${movedTo.get(id) ?? id}]]`)
      : entry
  return bundleOf((shelf) => taken.flatMap((each) => (each.shelf === shelf ? relinked(each.entry) : [])))
}
