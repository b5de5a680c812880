import { z } from 'zod'
import { dieSchema, flagSchema, idSchema, nameSchema, notationSchema, noteSchema } from '../core/value-schema'

const creatureResultSchema = z.strictObject({
  creature: idSchema,
  /** These three override the creature's own. HD is rolled once for the group. */
  number: notationSchema.optional(),
  hd: notationSchema.optional(),
  hpDie: dieSchema.optional(),
})

/** A creature that a result names, with how many if it says. */
export const metSchema = creatureResultSchema.extend({ count: z.int().min(1).optional() })

const resultSchema = z.union([
  creatureResultSchema,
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
  /** A total past either end reads the row at that end, as on a 2d6 table with modifiers. */
  openEnded: flagSchema,
  notes: noteSchema.optional(),
  /** Left out of lists, though links to it still work. */
  archived: flagSchema,
  /** A second die that chooses among each row's `cells`. */
  columns: z
    .strictObject({ die: dieSchema, heads: z.array(z.strictObject({ name: nameSchema, faces: z.array(z.int()) })) })
    .optional(),
  rows: z
    .array(
      z.strictObject({
        min: z.int(),
        max: z.int(),
        /** May hold `[[2d6]]`, `[[table:ID]]` and `[[creature:ID]]`. */
        text: noteSchema,
        /** One for each column, read in place of the text. */
        cells: z.array(nameSchema).optional(),
        /** What the row means to a generator. */
        key: idSchema.optional(),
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
export type Met = z.infer<typeof metSchema>
