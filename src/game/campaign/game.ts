import type { EncounterView } from '../encounters/card'
import type { EncounterGame } from '../encounters/meeting'
import type { PageCampaign } from './schema'

export interface CampaignView extends EncounterView {
  state: PageCampaign
}
export type CampaignGame = EncounterGame & CampaignView
