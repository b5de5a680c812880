import { Refusal } from '#game/dice/refusal'
import type { OwnEntries } from '#game/library/schema'
import { idsMentionedIn } from '#game/workshop/mentions'
import { bundleOf, SHELVES, type Entry } from '#game/workshop/shelves'
import type { ExportFormat } from '#ipc/workshop'
import { writePack } from './json'
import { writeCsv, writeMarkdown } from './write'

/** A pack brings along whatever its entries link to, so that it works in another campaign. */
function withLinked(own: OwnEntries, ids: Set<string>): void {
  for (const id of ids)
    for (const shelf of SHELVES)
      if (Object.hasOwn(own[shelf], id)) for (const named of idsMentionedIn(own[shelf][id])) ids.add(named)
}

export function exportEntries(own: OwnEntries, format: ExportFormat, wanted: string[]): string {
  const ids = new Set(wanted)
  if (format === 'pack') withLinked(own, ids)
  const bundle = bundleOf((shelf) =>
    [...ids].flatMap((id): Entry | [] => (Object.hasOwn(own[shelf], id) && own[shelf][id]) || []),
  )
  if (format === 'pack') return writePack(bundle)
  if (bundle.spells.length || bundle.magicItems.length)
    throw new Refusal('Spells and magic items can be exported only in a pack.')
  return format === 'csv' ? writeCsv(bundle) : writeMarkdown(bundle)
}
