import type { EncounterView } from '../encounters/card'
import type { EncounterGame } from '../encounters/meeting'
import type { MagicGame } from '../magic/spellbook'
import type { PageCampaign } from './schema'

export interface CampaignView extends EncounterView {
  state: PageCampaign
}
export type CampaignGame = EncounterGame & MagicGame & CampaignView
