import { isDeepStrictEqual } from 'node:util'
import type { Patch } from 'immer'
import { z } from 'zod'
import { checked } from '#game/campaign/engine'
import { campaignSchema, type Campaign } from '#game/campaign/schema'

type Parts = Record<string, unknown>

const COLLECTIONS = new Set(
  Object.entries(campaignSchema.shape).flatMap(([part, schema]) =>
    schema instanceof z.ZodPrefault && schema.unwrap() instanceof z.ZodRecord ? part : [],
  ),
)

/** How many keys lead to one whole entry of a collection, or else to the top-level part that holds `path`. */
function reachOf([part, key]: Patch['path']): number {
  if (part === 'own') return 3
  return key !== undefined && COLLECTIONS.has(part as string) ? 2 : 1
}

/** What `patches` touch. Of a collection, which can be vast, only the touched entries. */
function touchedParts(state: Campaign, patches: Patch[]): Parts {
  const parts: Parts = { name: state.name }
  for (const { path } of patches) {
    const keys = path.slice(0, reachOf(path))
    let [source, copy] = [state as Parts, parts]
    for (const [depth, key] of keys.entries()) {
      const value = source[key] as Parts | undefined
      if (value === undefined || copy[key] === value) break
      copy = (depth === keys.length - 1 ? (copy[key] = value) : (copy[key] ??= {})) as Parts
      source = value
    }
  }
  return parts
}

/** Refuses a change that would leave a campaign which could not be opened again. */
export function checkChange(state: Campaign, patches: Patch[]): void {
  checked(campaignSchema, touchedParts(state, patches))
}

const valueAt = (state: Campaign, path: Patch['path']): unknown =>
  path.reduce<unknown>((holder, key) => (holder as Parts | undefined)?.[key], state)

/** Patches that add the defaults missing from whatever an older version's action has put back. */
export function missingDefaults(state: Campaign, patches: Patch[]): Patch[] {
  const complete = checked(campaignSchema, touchedParts(state, patches))
  const reached = new Map(patches.map(({ path }) => path.slice(0, reachOf(path))).map((path) => [path.join('/'), path]))
  return [...reached.values()].flatMap((path): Patch[] => {
    const value = valueAt(complete, path)
    return isDeepStrictEqual(value, valueAt(state, path)) ? [] : [{ op: 'replace', path, value }]
  })
}
