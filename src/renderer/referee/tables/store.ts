import { defineStore } from 'pinia'
import type { Generated } from '#game/generators/schema'
import { useCampaign } from '../stores/campaign'
import { useScreen } from '../stores/screen'

export const useTables = defineStore('tables', () => {
  const campaign = useCampaign()
  const screen = useScreen()

  /** Shows a table or a generator. */
  function open(id: string): void {
    screen.tableId = id
    screen.pane = 'tables'
  }

  async function openKept({ id, sourceId }: Pick<Generated, 'id' | 'sourceId'>): Promise<void> {
    if (campaign.state.generatedLast[sourceId] === id || (await campaign.run('generator.open', { id }))) open(sourceId)
  }

  /** The command line's `run` passes on dice typed for the trip. */
  async function ride(id: string, partId: string, run = campaign.run): Promise<void> {
    const before = campaign.state.generatedLast['tubeway-station']
    await run('generator.ride', { id, partId })
    if (campaign.state.generatedLast['tubeway-station'] !== before) open('tubeway-station')
  }

  return { open, openKept, ride }
})
