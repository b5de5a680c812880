import { defineStore } from 'pinia'
import { computed, ref, watch } from 'vue'
import { bySeat } from '#game/characters/party'
import { added } from '../stores/added'
import { useCampaign } from '../stores/campaign'
import { useScreen } from '../stores/screen'

export type Way = 'quick' | 'builder' | 'tirikelu'
export type SheetTab = 'abilities' | 'gear' | 'shop' | 'magic' | 'story'

/** What the Party pane shows beside the roster. `made` is the builder's last page. */
type PartyPage = 'sheet' | 'add' | 'made' | 'level' | 'followers'

export const useParty = defineStore('party', () => {
  const campaign = useCampaign()
  const screen = useScreen()
  const page = ref<PartyPage>('sheet')
  const way = ref<Way>('quick')
  const tab = ref<SheetTab>('gear')
  const roster = computed(() => Object.values(campaign.state.characters).sort(bySeat))

  // Other panes open a sheet by naming its character.
  watch([() => screen.characterId, () => campaign.path], () => (page.value = 'sheet'), { flush: 'sync' })

  function open(wanted: PartyPage, characterId?: string): void {
    screen.pane = 'party'
    if (characterId) screen.characterId = characterId
    page.value = wanted
  }

  /** Turns to whoever joins the party through `add`. */
  async function welcome(wanted: PartyPage, add: () => Promise<boolean>): Promise<void> {
    const id = await added('characters', add)
    if (id) open(wanted, id)
  }

  return { page, way, tab, roster, open, welcome }
})
