import { shallowRef, watch } from 'vue'
import { useCampaign } from './campaign'

/** A long list made from the library, which is fetched again only when it is in use and out of date. */
export function libraryList<Entry>(fetch: () => Promise<Entry[]>) {
  const campaign = useCampaign()
  /** Absent until it has first arrived for this campaign. */
  const entries = shallowRef<Entry[]>()
  let version: number | undefined

  async function refresh(): Promise<void> {
    if (version === campaign.libraryVersion) return
    version = campaign.libraryVersion
    entries.value = await fetch()
  }

  watch(
    () => campaign.path,
    () => (entries.value = undefined),
    { flush: 'sync' },
  )

  /** Keeps it up to date for as long as the calling component lives. */
  const follow = (): void => void watch(() => campaign.libraryVersion, refresh, { immediate: true })
  return { entries, follow }
}
