import { defineStore } from 'pinia'
import { computed, onScopeDispose, reactive, ref, shallowRef, watch, watchEffect } from 'vue'
import { regionTableId } from '#game/encounters/region'
import { isArticle, keyOf } from '#game/library/article'
import type { Listing } from '#game/library/catalogue'
import { useCampaign } from './campaign'

/** In the order of the rail and of Ctrl+1, Ctrl+2 and so on. */
export const PANE_IDS = [
  'fight',
  'encounter',
  'bestiary',
  'party',
  'magic',
  'adventure',
  'tables',
  'rules',
  'journal',
  'workshop',
  'settings',
] as const
export type PaneId = (typeof PANE_IDS)[number]

type MenuName = 'campaign' | 'timer' | 'backups'

interface MainAction {
  label: string
  run(): unknown
}

/** Where the referee is looking. None of it is saved in the campaign. */
export const useScreen = defineStore('screen', () => {
  const campaign = useCampaign()
  // Kept for the tab's life, so that a reloaded page comes back where it was.
  const pane = ref((sessionStorage.getItem('pane') ?? 'fight') as PaneId)
  watchEffect(() => sessionStorage.setItem('pane', pane.value))

  const sheet = ref<'keys' | 'about'>()
  /** The one pop-up that is open, for those that a command can open too. */
  const menu = ref<MenuName>()
  /** The table and depth chosen on the Encounter pane, in place of the party's own. */
  const chosenDraw = ref<{ tableId?: string; depth?: number }>({})
  watch(
    () => campaign.path && campaign.state.place,
    () => (chosenDraw.value = {}),
  )
  /** What the next encounter is rolled on. A town has no table, so a roll asked for there takes the open country's. */
  const draw = computed(() => {
    const { place } = campaign.state
    return { tableId: regionTableId(place) ?? 'clear', depth: place.depth, ...chosenDraw.value }
  })
  const endingFight = ref(false)
  const creatureId = ref<string>()
  /** A table or a generator. */
  const tableId = ref<string>()
  const articleKey = ref<string>()
  const characterId = ref<string>()
  const peek = shallowRef<{ listing: Listing; near: DOMRect }>()
  /** What Enter does on an empty command line, where the pane has a better idea than "next turn". */
  const mainAction = shallowRef<MainAction>()

  /** What is ticked on each prompt and not yet confirmed. */
  const ticked = reactive(new Map<string, string[]>())
  const picked = shallowRef<string[]>([])
  /** Those whom the command line would act on. */
  const aimedAt = shallowRef<ReadonlySet<string>>(new Set())
  const selection = computed(() =>
    picked.value.filter((id) => {
      const { characters, foes, groups, fightId } = campaign.state
      return characters[id] ?? groups[foes[id]?.groupId ?? '']?.fightId === (fightId ?? '')
    }),
  )

  function toggle(id: string): void {
    const now = selection.value
    picked.value = now.includes(id) ? now.filter((each) => each !== id) : [...now, id]
  }

  function lookUp(listing: Listing): void {
    peek.value = undefined
    if (listing.kind === 'creature') {
      creatureId.value = listing.id
      pane.value = 'bestiary'
    } else if (isArticle(listing)) {
      articleKey.value = keyOf(listing)
      pane.value = 'rules'
    } else {
      tableId.value = listing.id
      pane.value = 'tables'
    }
  }

  return {
    pane,
    sheet,
    menu,
    chosenDraw,
    draw,
    endingFight,
    creatureId,
    tableId,
    articleKey,
    characterId,
    peek,
    mainAction,
    ticked,
    picked,
    aimedAt,
    selection,
    toggle,
    lookUp,
  }
})

/** Makes `action` what Enter does, for as long as the calling component is on screen and it returns one. */
export function useMainAction(action: () => MainAction | undefined): void {
  const screen = useScreen()
  let offered: MainAction | undefined
  watchEffect(() => (screen.mainAction = offered = action()), { flush: 'post' })
  onScopeDispose(() => screen.mainAction === offered && (screen.mainAction = undefined))
}

/** Binds a pop-up's `open` to a name that commands can use. */
export function useMenu(name: MenuName) {
  const screen = useScreen()
  return computed({
    get: () => screen.menu === name,
    set(open) {
      if (open) screen.menu = name
      else if (screen.menu === name) screen.menu = undefined
    },
  })
}
