import type { Patch } from 'immer'

type Container = Record<string | number, unknown>

function parentOf(state: unknown, path: Patch['path']): Container | undefined {
  let parent = state
  for (let depth = 0; depth < path.length - 1; depth++) {
    const key = path[depth] as string
    if (typeof parent !== 'object' || !parent || !Object.hasOwn(parent, key)) return undefined
    parent = (parent as Container)[key]
  }
  return typeof parent === 'object' && parent ? (parent as Container) : undefined
}

export const canApply = (state: unknown, patches: Patch[]): boolean =>
  patches.every(({ path }) => parentOf(state, path))

/** Immer's `applyPatches` without its copying, which is a hundred times slower over a long file. */
export function applyInPlace(state: unknown, patches: Patch[]): void {
  for (const { op, path, value } of patches) {
    const parent = parentOf(state, path)
    const key = path.at(-1)
    if (!parent || key === undefined || key === '__proto__') throw new Error(`nothing is at ${path.join('/')}`)
    if (Array.isArray(parent) && op === 'add') parent.splice(Number(key), 0, value)
    else if (Array.isArray(parent) && op === 'remove') parent.splice(Number(key), 1)
    else if (op === 'remove') delete parent[key]
    else parent[key] = value
  }
}
