import { defineStore } from 'pinia'
import { computed, ref, shallowRef, watch } from 'vue'
import { onOffer, type ItemKind } from '#game/library/magic/entries'
import type { MagicItem, Spell } from '#game/library/magic/schema'
import type { OwnEntries } from '#game/library/schema'
import { searcher } from '#game/library/search'
import { ask } from '../stores/ask'
import { useCampaign } from '../stores/campaign'
import { useScreen } from '../stores/screen'

export type Shelf = 'spell' | ItemKind

/** The book's spells and items with the campaign's own, and what the Magic pane is turned to. */
export const useMagic = defineStore('magic', () => {
  const campaign = useCampaign()
  const own = shallowRef<Pick<OwnEntries, 'spells' | 'magicItems'>>({ spells: {}, magicItems: {} })
  watch(
    () => campaign.libraryVersion,
    async () => (own.value = (campaign.path && (await ask('library.magic'))?.reply) || own.value),
    { immediate: true },
  )

  const spells = computed(() => onOffer(campaign.book.spells, own.value.spells))
  const items = computed(() => onOffer(campaign.book.magicItems, own.value.magicItems))
  const findSpells = computed(() => searcher(spells.value))
  const findItems = computed(() => searcher(items.value))
  const spell = (id: string): Spell | undefined => campaign.book.spells[id] ?? own.value.spells[id]
  const item = (id = ''): MagicItem | undefined => campaign.book.magicItems[id] ?? own.value.magicItems[id]

  const shelf = ref<Shelf>('spell')
  const chosenId = ref<string>()

  function open(kind: Shelf, id: string): void {
    shelf.value = kind
    chosenId.value = id
    useScreen().pane = 'magic'
  }

  return { spells, items, findSpells, findItems, spell, item, shelf, chosenId, open }
})
