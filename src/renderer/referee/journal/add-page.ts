import type { PageKind } from '#game/journal/terms'
import { useCampaign } from '../stores/campaign'
import { useJournal } from './store'

/** Adds a page and opens it for writing. */
export async function addPage(kind: PageKind, name: string, text?: string): Promise<boolean> {
  const campaign = useCampaign()
  const before = campaign.state.journal
  const added = await campaign.run('journal.add', { kind, name, text })
  const page = Object.values(campaign.state.journal).find(({ id }) => !before[id])
  if (added && page) useJournal().openPage(page, true)
  return added
}
