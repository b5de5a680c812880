import { z } from 'zod'
import { dieSchema, idSchema, notationSchema } from '#game/core/value-schema'
import { DIE_CHAIN } from '#game/dice/usage'
import { ENTRY_SCHEMAS } from '#game/workshop/schema'
import type { Shelf } from '#game/workshop/shelves'
import type { FormSchema } from '#ipc/workshop'

/** What a refinement knows and JSON Schema would not. */
const HINTS = new Map<unknown, FormSchema>([
  [notationSchema, { format: 'dice' }],
  [idSchema, { format: 'id' }],
  [dieSchema, { format: 'die', enum: [...DIE_CHAIN] }],
])

/** The editors are drawn from the very schemas that check their work, so they offer the whole vocabulary. */
export const formSchemaFor = (shelf: Shelf): FormSchema =>
  z.toJSONSchema(ENTRY_SCHEMAS[shelf], {
    io: 'input',
    override: ({ zodSchema, jsonSchema }) => void Object.assign(jsonSchema, HINTS.get(zodSchema)),
  }) as FormSchema
