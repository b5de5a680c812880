import type { PageCampaign } from '#game/campaign/schema'
import { fold } from '#game/core/text'
import { searcher } from '#game/library/search'
import type { Findable } from './intent'
import { VOCABULARIES } from './vocabularies'

type Finder = (entry: unknown) => Findable | false

const FINDERS = VOCABULARIES.flatMap(
  ({ findables = {} }) => Object.entries(findables) as [keyof PageCampaign, Finder][],
)

// The names are gathered again whenever a character changes, and folding them is the slow part.
const folded = new Map<string, string>()
function foldOnce(name: string): string {
  const key = folded.get(name) ?? fold(name)
  folded.set(name, key)
  return key
}

function gather(state: PageCampaign) {
  const all = FINDERS.flatMap(([part, find]) => Object.values(state[part] ?? {}).flatMap((entry) => find(entry) || []))
  return { state, all, search: searcher(all, foldOnce) }
}

let gathered: ReturnType<typeof gather> | undefined

/** The same object for as long as the collections that it draws on are. */
export function findablesIn(state: PageCampaign): ReturnType<typeof gather> {
  if (!gathered || FINDERS.some(([part]) => state[part] !== gathered?.state[part])) gathered = gather(state)
  return gathered
}
