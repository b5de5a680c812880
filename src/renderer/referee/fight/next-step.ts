import { computed } from 'vue'
import { enemiesStanding } from '#game/combat/fight'
import { useCampaign } from '../stores/campaign'
import { useScreen } from '../stores/screen'

/** What Enter does in a fight: the next turn, or its end once no foe stands. */
export function useNextStep() {
  const campaign = useCampaign()
  const screen = useScreen()
  return computed(() => {
    const { state, fight } = campaign
    if (!fight) return undefined
    if (!enemiesStanding(state, fight).length)
      return {
        won: true,
        label: 'end the fight',
        run: () => Object.assign(screen, { pane: 'fight', endingFight: true }),
      }
    const owed = state.prompts.some(({ kind }) => kind === 'defence')
    return {
      won: false,
      label: fight.round ? `next turn${owed ? ', with no harm from the defences left' : ''}` : 'roll and begin',
      run: () => campaign.run('fight.next', {}),
    }
  })
}
