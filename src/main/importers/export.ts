import { Refusal } from '#game/dice/refusal'
import type { OwnEntries } from '#game/library/schema'
import { entriesWithIds, entriesWithLinked } from '#game/workshop/mentions'
import type { ExportFormat } from '#ipc/workshop'
import { writePack } from './json'
import { writeCsv, writeMarkdown } from './write'

export function exportEntries(own: OwnEntries, format: ExportFormat, wanted: string[]): string {
  if (format === 'pack') return writePack(entriesWithLinked(own, wanted))
  const bundle = entriesWithIds(own, new Set(wanted))
  if (bundle.spells.length || bundle.magicItems.length)
    throw new Refusal('Spells and magic items can be exported only in a pack.')
  return format === 'csv' ? writeCsv(bundle) : writeMarkdown(bundle)
}
