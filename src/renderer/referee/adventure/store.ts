import { defineStore } from 'pinia'
import { computed, nextTick, ref, watch } from 'vue'
import { useCampaign } from '../stores/campaign'
import { useScreen } from '../stores/screen'

type AdventureTab = 'areas' | 'maps' | 'handouts'

/** Where the referee is looking in the Adventure pane, which need not be where the party is. */
export const useAdventures = defineStore('adventures', () => {
  const campaign = useCampaign()
  const screen = useScreen()
  const tab = ref<AdventureTab>('areas')
  const editing = ref(false)
  const chosenId = ref<string>()
  /** Empty for the overview; absent to follow the party. */
  const areaId = ref<string>()
  const mapId = ref<string>()
  const handoutId = ref<string>()
  /** By map: the pixel at the centre of the board, and how far it is zoomed in. */
  const cameras = ref<Record<string, { x: number; y: number; zoom: number }>>({})

  const partyArea = computed(() => (campaign.path ? campaign.state.areas[campaign.state.areaId ?? ''] : undefined))
  const adventure = computed(() => {
    const { adventures } = campaign.state
    return (
      adventures[chosenId.value ?? ''] ?? adventures[partyArea.value?.adventureId ?? ''] ?? Object.values(adventures)[0]
    )
  })
  const area = computed(() => {
    const wanted = areaId.value === undefined ? partyArea.value : campaign.state.areas[areaId.value]
    return wanted?.adventureId === adventure.value?.id ? wanted : undefined
  })

  watch([() => campaign.path, () => partyArea.value?.id], ([path, id], [before]) => {
    if (!id && path === before) return
    chosenId.value = areaId.value = undefined
    editing.value = false
  })

  function openAdventure(id: string): void {
    chosenId.value = id
    areaId.value = ''
    tab.value = 'areas'
    screen.pane = 'adventure'
  }

  function openArea(id: string): void {
    openAdventure(campaign.state.areas[id]?.adventureId ?? '')
    areaId.value = id
  }

  function openPicture(kind: 'maps' | 'handouts', id: string): void {
    chosenId.value = campaign.state[kind][id]?.adventureId ?? chosenId.value
    ;(kind === 'maps' ? mapId : handoutId).value = id
    tab.value = kind
    screen.pane = 'adventure'
  }

  /** Those of the open adventure, and those that belong to none. */
  const atHand = <Entry extends { adventureId?: string }>(collection: Record<string, Entry>): Entry[] =>
    Object.values(collection).filter(({ adventureId }) => !adventureId || adventureId === adventure.value?.id)

  return { tab, editing, mapId, handoutId, cameras, adventure, area, openAdventure, openArea, openPicture, atHand }
})

/** Offers the stand-in name of something just added, to be typed over. */
export async function selectName(): Promise<void> {
  await nextTick()
  document.querySelector<HTMLInputElement>('main input.name:not(.key)')?.select()
}
