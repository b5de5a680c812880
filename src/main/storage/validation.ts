import { isDeepStrictEqual } from 'node:util'
import type { Patch } from 'immer'
import { checked } from '#game/campaign/engine'
import { campaignSchema, type Campaign } from '#game/campaign/schema'

type Parts = Record<string, unknown>

/** The top-level parts that `patches` touch. Of the campaign's own library, which can be vast, only touched entries. */
function touchedParts(state: Campaign, patches: Patch[]): Parts {
  const own: Record<string, Parts> = {}
  const parts: Parts = { name: state.name, own }
  for (const { path } of patches) {
    const [part, shelf, id] = path as [keyof Campaign, (keyof Campaign['own'])?, string?]
    if (part !== 'own' || !shelf) parts[part] = state[part]
    else if (!id) own[shelf] = state.own[shelf]
    else if (state.own[shelf][id] && own[shelf] !== state.own[shelf]) (own[shelf] ??= {})[id] = state.own[shelf][id]
  }
  return parts
}

/** Refuses a change that would leave a campaign which could not be opened again. */
export function checkChange(state: Campaign, patches: Patch[]): void {
  checked(campaignSchema, touchedParts(state, patches))
}

/** Patches that add the defaults missing from whatever an older version's action has put back. */
export function missingDefaults(state: Campaign, patches: Patch[]): Patch[] {
  const touched = new Set(patches.map(({ path }) => path[0] as keyof Campaign))
  const complete = checked(campaignSchema, touched.has('own') ? state : touchedParts(state, patches))
  return [...touched]
    .filter((part) => !isDeepStrictEqual(complete[part], state[part]))
    .map((part) => ({ op: 'replace', path: [part], value: complete[part] }))
}
