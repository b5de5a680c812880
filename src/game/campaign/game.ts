import type { Dice } from '../dice/dice'
import type { EncounterView } from '../encounters/card'
import type { EncounterGame } from '../encounters/meeting'
import type { MagicGame } from '../magic/spellbook'
import type { PageCampaign } from './schema'

export interface CampaignView extends EncounterView {
  state: PageCampaign
}
export type CampaignGame = EncounterGame &
  MagicGame &
  CampaignView & {
    /** Neither logged nor typed: for rolls so many that they would bury the log. */
    quietDice: Dice
  }
