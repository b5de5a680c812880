import type { Dice } from '#game/dice/dice'

export const oneOf = <Each>(dice: Dice, list: readonly Each[]) => list[dice(list.length || 1) - 1]

/** Where a random value needs something that a schema cannot say. */
export interface Filler {
  id(key: string): string | undefined
  text(key: string): string
}

const NUMBERS = [0, 0, 1, 1, 1, 2, 3, 4, 6, 6, 8, 12, 60, 1500]

/** A random value that fits a JSON Schema, or comes close. Optional parts grow rarer with depth. */
export function valueFor(root, dice: Dice, filler: Filler): unknown {
  function make(schema, key: string, depth: number): unknown {
    if (schema.$ref) return make(schema.$ref === '#' ? root : root.$defs[schema.$ref.split('/').at(-1)], key, depth)
    if ('const' in schema) return schema.const
    if (schema.enum) return oneOf(dice, schema.enum)
    const branches = schema.anyOf ?? schema.oneOf
    if (branches) return make(oneOf(dice, branches), key, depth)
    switch (schema.type) {
      case 'boolean':
        return dice(2) === 1
      case 'null':
        return null
      case 'number':
      case 'integer': {
        const value = /die$|^full$/i.test(key) ? 2 + 2 * dice(5) : oneOf(dice, NUMBERS)
        return Math.min(
          Math.max(value, schema.minimum ?? 0),
          schema.maximum ?? 99,
          /count|number/.test(key) ? 9 : Infinity,
        )
      }
      case 'string':
        return schema.pattern ? filler.id(key) : filler.text(key)
      case 'array': {
        if (schema.prefixItems) return schema.prefixItems.map((item) => make(item, key, depth + 1))
        const length = Math.max(schema.minItems ?? 0, depth > 4 ? 0 : dice(3) - 1)
        return Array.from({ length }, () => make(schema.items, key, depth + 1))
      }
      case 'object': {
        const named = Object.entries(schema.properties ?? {})
        const keyed = (schema.propertyNames?.enum ?? []).map((name) => [name, schema.additionalProperties])
        const parts = [...named, ...keyed].filter(
          ([name]) => schema.required?.includes(name) || dice(3 + depth * 2) === 1,
        )
        return Object.fromEntries(parts.map(([name, part]) => [name, make(part, name, depth + 1)]))
      }
    }
    return undefined
  }
  return make(root, '', 0)
}

/** Every id in a value, by the name of the collection that holds it. */
export function idsIn(value: unknown, pools = new Map<string, string[]>(), key = '', holder = '') {
  if (!value || typeof value !== 'object') return pools
  const { id } = value as { id?: unknown }
  if (typeof id === 'string') {
    const name = key === id || /^\d+$/.test(key) ? holder : key
    if (!pools.get(name)?.push(id)) pools.set(name, [id])
  }
  for (const [inner, part] of Object.entries(value)) idsIn(part, pools, inner, key)
  return pools
}
