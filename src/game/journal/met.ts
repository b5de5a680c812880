import { fold } from '../core/text'
import type { Generated, GeneratedPart, GeneratorsState } from '../generators/schema'
import { oldestFirst } from './pages'
import type { JournalPage, JournalState } from './schema'
import type { PageKind } from './terms'

/** A page, or a kept result read as one. */
export type Met = JournalPage & { kept?: Generated }

/** By the generator or table that made it. */
const KINDS: Partial<Record<string, PageKind>> = {
  npc: 'person',
  patron: 'person',
  clan: 'clan',
  tribe: 'clan',
  job: 'mission',
  'clan-mission': 'mission',
  'foreigner-mission': 'mission',
  'legion-mission': 'mission',
  'temple-mission': 'mission',
}

export const partsAsList = (parts: GeneratedPart[]): string =>
  parts.map(({ label, text }) => `- **${label}:** ${text}`).join('\n')

function asPage(kept: Generated): Met[] {
  const { id, sourceId, title, renamed, parts, note, keptAt } = kept
  const kind = KINDS[sourceId]
  if (!kind || keptAt === undefined) return []
  // A plain table's result is titled after the table, which would not tell one clan from another.
  const name = parts.length === 1 && !renamed ? (parts[0]?.text.slice(0, 120).trim() ?? title) : title
  return [{ id, kind, name, text: `${partsAsList(parts)}\n\n${note}`.trim(), time: keptAt, kept }]
}

/** Every page, and every person, clan or mission that was kept and has no page of its own. Oldest first. */
export function metSoFar({ journal, generated }: JournalState & Pick<GeneratorsState, 'generated'>): Met[] {
  const pages = Object.values(journal)
  const written = new Set(pages.map(({ name }) => fold(name)))
  const kept = Object.values(generated).flatMap(asPage)
  return [...pages, ...kept.filter(({ name }) => !written.has(fold(name)))].sort(oldestFirst)
}
