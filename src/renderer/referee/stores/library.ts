import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import type { CreatureListing, Listing, TableListing } from '#game/library/catalogue'
import { searcher } from '#game/library/search'
import { liveNames } from '../shell/live-text'
import { ask } from './ask'
import { useCampaign } from './campaign'

/** The catalogue, fetched after the first paint so that its size never delays the page. */
export const useLibrary = defineStore('library', () => {
  const campaign = useCampaign()
  const listings = shallowRef<Listing[]>([])
  let loading: Promise<void> | undefined

  /** Resolves once the catalogue is up to date. */
  const ready = (): Promise<void> =>
    (loading ??= ask('library.catalogue').then((answer) => void (listings.value = answer?.reply ?? [])))

  watch(
    () => campaign.libraryVersion,
    () => {
      loading = undefined
      requestAnimationFrame(() => setTimeout(() => void (campaign.path && ready().then(warmUp))))
    },
    { immediate: true },
  )

  const creatures = computed(() => listings.value.filter((each): each is CreatureListing => each.kind === 'creature'))
  const tables = computed(() => listings.value.filter((each): each is TableListing => each.kind === 'table'))
  const byName = computed(() => liveNames(listings.value))
  const search = computed(() => searcher(listings.value))

  // Built before the first keystroke needs it.
  const warmUp = (): void => void setTimeout(() => search.value)

  const findCreatures = (text: string): CreatureListing[] =>
    search.value(text).filter((each): each is CreatureListing => each.kind === 'creature')

  return { listings, creatures, tables, byName, search, ready, findCreatures }
})
