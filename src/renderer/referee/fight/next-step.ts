import { computed } from 'vue'
import { enemiesStanding } from '#game/combat/fight'
import { useCampaign } from '../stores/campaign'
import { useScreen } from '../stores/screen'

/** Whoever is ticked for initiative has passed it, confirmed or not. */
export function nextTurn(run = useCampaign().run): Promise<boolean> {
  const initiative = useCampaign().state.prompts.find(({ kind }) => kind === 'initiative')
  const passed = useScreen().ticked.get(initiative?.id ?? '')
  return run('fight.next', passed?.length ? { passed } : {})
}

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
      run: () => nextTurn(),
    }
  })
}
