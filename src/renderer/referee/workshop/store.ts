import { defineStore } from 'pinia'
import { computed, reactive, ref, shallowRef, watch } from 'vue'
import type { CommandArgs } from '#game/campaign/commands'
import { searcher } from '#game/library/search'
import { SHELF_NOUNS, type Entry, type Shelf } from '#game/workshop/shelves'
import type { EntryAddress } from '#ipc/workshop'
import { ask } from '../stores/ask'
import { useCampaign } from '../stores/campaign'
import { libraryList } from '../stores/library-list'
import { useScreen } from '../stores/screen'

const STARTERS: Record<Shelf, object> = {
  creatures: { type: 'beast', hd: [1] },
  tables: { dice: 'd6', rows: [1, 2, 3, 4, 5, 6].map((face) => ({ min: face, max: face, text: '' })) },
  spells: { level: 1, modes: [{ targets: 'foes' }] },
  magicItems: { kind: 'eye', modes: [{ targets: 'foes' }] },
}

const noFilter = () => ({ text: '', kind: 'all' })

/** Made here, so that the editor can turn to an entry as it is saved. */
const newId = (): string =>
  `o${[...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join('')}`

/** The campaign's own entries, and which of them is on the bench. */
export const useWorkshop = defineStore('workshop', () => {
  const campaign = useCampaign()
  const screen = useScreen()
  const { entries: listings, follow } = libraryList(async () => {
    const byName = new Intl.Collator('en', { numeric: true }).compare
    return ((await ask('workshop.list'))?.reply ?? []).sort((a, b) => byName(a.name, b.name))
  })
  const filter = reactive(noFilter())
  const current = shallowRef<EntryAddress>()
  /** The entry just made, whose name is there to be typed over. */
  const freshId = ref<string>()
  const importing = ref(false)

  const search = computed(() => searcher(listings.value ?? []))
  /** What the list shows. */
  const shown = computed(() =>
    (filter.text.trim() ? search.value(filter.text) : (listings.value ?? [])).filter(({ shelf, archived }) =>
      archived ? filter.kind === 'archived' : filter.kind === 'all' || filter.kind === shelf,
    ),
  )
  const clearFilter = (): void => void Object.assign(filter, noFilter())

  watch(
    () => campaign.path,
    () => ((current.value = undefined), (importing.value = false), clearFilter()),
  )

  function open(shelf: Shelf, id: string): void {
    current.value = { shelf, id }
    importing.value = false
    screen.pane = 'workshop'
  }

  function startImporting(): void {
    importing.value = true
    screen.pane = 'workshop'
  }

  const save = (shelf: Shelf, entry: object): Promise<boolean> =>
    campaign.run('own.save', { [shelf]: [entry] } as CommandArgs<'own.save'>)

  async function add(shelf: Shelf, entry: object): Promise<void> {
    const id = (freshId.value = newId())
    if (!(await save(shelf, { ...entry, id }))) return
    clearFilter()
    open(shelf, id)
  }

  const create = (shelf: Shelf, name?: string): Promise<void> =>
    add(shelf, { ...STARTERS[shelf], name: name || `New ${SHELF_NOUNS[shelf]}` })

  /** Copies an entry, the book's or the campaign's. */
  async function adapt(shelf: Shelf, id: string): Promise<void> {
    const original: Entry | undefined = (await ask('workshop.entry', { shelf, id }))?.reply
    if (original)
      await add(shelf, {
        ...original,
        name: `${original.name.slice(0, 110)} (adapted)`,
        aliases: [],
        archived: undefined,
      })
  }

  return {
    listings,
    filter,
    shown,
    current,
    freshId,
    importing,
    follow,
    clearFilter,
    open,
    startImporting,
    save,
    create,
    adapt,
  }
})
