import type { PageKind } from '#game/journal/terms'
import { added } from '../stores/added'
import { useCampaign } from '../stores/campaign'
import { useJournal } from './store'

/** Adds a page and opens it for writing. */
export async function addPage(kind: PageKind, name: string, text?: string): Promise<boolean> {
  const id = await added('journal', () => useCampaign().run('journal.add', { kind, name, text }))
  if (id) useJournal().openPage({ id, kind }, true)
  return !!id
}
