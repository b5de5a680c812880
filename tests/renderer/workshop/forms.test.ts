import { expect, test } from 'vitest'
import { effectsSchema } from '#game/core/effect-schema'
import { creatureSchema } from '#game/library/creature-schema'
import type { FormSchema } from '#ipc/workshop'
import { formSchemaFor } from '#main/service/form-schema'
import { blankFor, fieldsOf, optionsOf, resolved } from '../../../src/renderer/referee/workshop/form/schema-walk'
import { rowTexts } from '../../../src/renderer/referee/workshop/table/row-text'

const root = formSchemaFor('creatures')
const itemOf = (holder: FormSchema, list: string) =>
  resolved(resolved(fieldsOf(holder)[list] ?? {}, root).items ?? {}, root)

/** Each kind as it is added, and again with every optional field added too. */
function blanksOf(union: FormSchema): unknown[] {
  const blank = (schema: FormSchema) => blankFor(schema, root, () => 'word')
  return (optionsOf(union) ?? []).flatMap((option) => {
    const kind = resolved(option, root)
    return [blank(kind), blank({ ...kind, required: Object.keys(fieldsOf(kind)) })]
  })
}

test('every kind of ability starts out valid, so that it saves as it is added', () => {
  const abilities = blanksOf(itemOf(root, 'abilities'))
  expect(abilities).toContainEqual(expect.objectContaining({ kind: 'regeneration' }))
  expect(creatureSchema.shape.abilities.safeParse(abilities).error).toBeUndefined()
})

test('and so does every kind of effect', () => {
  const effects = blanksOf(itemOf(itemOf(root, 'attacks'), 'onHit'))
  expect(effects).toContainEqual(expect.objectContaining({ kind: 'save' }))
  expect(effectsSchema.safeParse(effects).error).toBeUndefined()
})

test('links are edited by name and saved by id', () => {
  const texts = rowTexts([
    { kind: 'creature', id: 'first', name: 'Éel' },
    { kind: 'creature', id: 'second', name: 'Éel' },
  ])
  expect(texts.shown('[[2d6]] [[creature:first]]')).toBe('[[2d6]] [[Éel]]')
  expect(texts.saved('[[d4]] [[Éel]]', '[[creature:first]]')).toBe('[[d4]] [[creature:first]]')
  expect(texts.linked('2d6 eels')).toBe('[[2d6]] [[creature:second]]')
  expect(texts.unmatched('[[2d6]] [[heron]]')).toEqual(['heron'])
})
