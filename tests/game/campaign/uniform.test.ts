import { expect, it } from 'vitest'
import { z } from 'zod'
import { OPTIONAL_FIELDS, uniform } from '#game/campaign/odds/uniform'
import { combatStateSchema } from '#game/combat/schema'
import { promptSchema } from '#game/core/prompt-schema'
import { speciesSchema } from '#game/library/people-schema'
import { sample } from '../table'

/** Every object that `schema` allows, by the name of the field that holds it. */
function objectsIn(schema, holder: string, found = new Map<string, z.ZodObject[]>()) {
  // A prompt's list of items only names them.
  if (schema === promptSchema) return found
  const { innerType, element, valueType, options = [], shape = {} } = schema.def
  if (schema instanceof z.ZodObject) {
    if (found.get(holder)?.includes(schema)) return found
    found.set(holder, [...(found.get(holder) ?? []), schema])
  }
  for (const inner of [innerType, element, valueType, ...options]) if (inner) objectsIn(inner, holder, found)
  for (const [key, field] of Object.entries(shape)) objectsIn(field, key, found)
  return found
}

const objects = objectsIn(speciesSchema, '', objectsIn(combatStateSchema, ''))

it.each(Object.keys(OPTIONAL_FIELDS).filter((holder) => objects.has(holder)))(
  'knows every field that one of the %s may lack',
  (holder) => {
    const shapes = objects.get(holder).map(({ shape }) => shape)
    const mayLack = [...new Set(shapes.flatMap(Object.keys))].filter((key) =>
      shapes.some((shape) => !shape[key] || shape[key] instanceof z.ZodOptional),
    )
    const listed = OPTIONAL_FIELDS[holder].split(' ').filter((key) => key !== 'memo')
    expect(listed.sort()).toEqual(mayLack.sort())
  },
)

it('changes no value, and gives unlike creatures the same fields', () => {
  const { state } = sample().add(2, 'qol').add(1, 'serudla')
  const copy = uniform(state)
  expect(JSON.parse(JSON.stringify(copy))).toEqual(state)
  const abilities = Object.values(copy.groups).flatMap(({ creature }) => creature.abilities)
  expect(new Set(abilities.map(({ kind }) => kind)).size).toBeGreaterThan(1)
  expect(new Set(abilities.map((ability) => Object.keys(ability).join())).size).toBe(1)
})
