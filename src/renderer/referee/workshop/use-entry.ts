import { shallowRef, watch } from 'vue'
import type { Entry } from '#game/workshop/shelves'
import type { EntryAddress } from '#ipc/workshop'
import { ask } from '../stores/ask'
import { useCampaign } from '../stores/campaign'
import { useWorkshop } from './store'

/** An entry under edit. Each change shows at once and is saved as one step; a refused one is taken back. */
export function useEntry({ shelf, id }: EntryAddress) {
  const campaign = useCampaign()
  const workshop = useWorkshop()
  const entry = shallowRef<Entry>()
  let edits = 0

  async function load(): Promise<void> {
    const known = edits
    const answer = await ask('workshop.entry', { shelf, id })
    // A reply that an edit has overtaken would put the old value back.
    if (known === edits) entry.value = answer?.reply
  }

  async function change(changes: object): Promise<void> {
    if (!entry.value) return
    edits++
    entry.value = { ...entry.value, ...changes }
    if (!(await workshop.save(shelf, entry.value))) await load()
  }

  watch(() => campaign.libraryVersion, load, { immediate: true })
  return { entry, change }
}
