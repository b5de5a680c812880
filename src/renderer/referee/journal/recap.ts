import { useCampaign } from '../stores/campaign'
import { useNotices } from '../stores/notices'
import { useJournal } from './store'

/** Called once as a campaign opens. A fight in progress keeps the desk, and the recap is only mentioned. */
export function useRecapOnOpening(): void {
  const campaign = useCampaign()
  const notices = useNotices()
  if (!campaign.recapDue) return
  campaign.recapDue = false
  if (!campaign.fight) useJournal().turnTo('recap')
  else if (!notices.current) notices.tell('The fight is as you left it. Type “recap” for the story so far.')
}
