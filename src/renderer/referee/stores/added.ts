import { useCampaign } from './campaign'

type Collection = 'adventures' | 'areas' | 'characters' | 'handouts' | 'journal' | 'maps'

/** Runs an action, and returns the id of what it added to a part of the campaign. */
export async function added(part: Collection, action: () => Promise<unknown>): Promise<string | undefined> {
  const campaign = useCampaign()
  const before = campaign.state[part]
  await action()
  return Object.keys(campaign.state[part]).find((id) => !before[id])
}
