import type { PageCampaign } from '#game/campaign/schema'
import { fold } from '#game/core/text'
import { searcher } from '#game/library/search'
import type { Findable } from './intent'
import { VOCABULARIES } from './vocabularies'

interface Findables {
  all: Findable[]
  search(text: string): Findable[]
}

// The names are gathered again after each action, and folding them is the slow part.
const folded = new Map<string, string>()
function foldOnce(name: string): string {
  const key = folded.get(name) ?? fold(name)
  folded.set(name, key)
  return key
}

const gathered = new WeakMap<PageCampaign, Findables>()

export function findablesIn(state: PageCampaign): Findables {
  let findables = gathered.get(state)
  if (!findables) {
    const all = VOCABULARIES.flatMap(({ findables }) => findables?.(state) ?? [])
    gathered.set(state, (findables = { all, search: searcher(all, foldOnce) }))
  }
  return findables
}
