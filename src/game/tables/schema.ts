import { z } from 'zod'
import { dieSchema, flagSchema, idSchema, nameSchema, notationSchema, noteSchema } from '../core/value-schema'

const resultSchema = z.union([
  z.strictObject({
    creature: idSchema,
    /** These three override the creature's own. HD is rolled once for the group. */
    number: notationSchema.optional(),
    hd: notationSchema.optional(),
    hpDie: dieSchema.optional(),
  }),
  z.strictObject({ table: idSchema }),
  z.strictObject({ scene: nameSchema }),
])

export const tableSchema = z.strictObject({
  id: idSchema,
  name: nameSchema,
  aliases: z.array(nameSchema).default([]),
  dice: notationSchema,
  /** The dice are rolled once for each level below the surface and summed. */
  perDepth: flagSchema,
  rows: z
    .array(
      z.strictObject({
        min: z.int(),
        max: z.int(),
        text: noteSchema,
        /** One of these, each as likely. */
        results: z.array(resultSchema).min(1).optional(),
        /** Followed by one more roll, on which such rows are rerolled. */
        rollAgain: flagSchema,
      }),
    )
    .min(1),
})

export type Table = z.infer<typeof tableSchema>
export type TableRow = Table['rows'][number]
export type RowResult = z.infer<typeof resultSchema>
