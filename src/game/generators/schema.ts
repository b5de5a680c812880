import { z } from 'zod'
import { collectionOf, flagSchema, idSchema, noteSchema } from '../core/value-schema'
import { metSchema } from '../tables/schema'

const partSchema = z.object({
  id: idSchema,
  label: z.string(),
  text: z.string(),
  /** Where it came from a table: the total, and what that row means to the generator. */
  tableId: idSchema.optional(),
  total: z.int().optional(),
  key: idSchema.optional(),
  dice: z.array(z.tuple([z.int(), z.int()])),
  creatures: z.array(metSchema).optional(),
  locked: flagSchema,
  /** Left out when the result is shown to the players. */
  secret: flagSchema,
})

const generatedSchema = z.object({
  id: idSchema,
  /** The generator or table that made it. */
  sourceId: idSchema,
  title: z.string(),
  /** The title is the referee's own, so it no longer follows the parts. */
  renamed: flagSchema,
  parts: z.array(partSchema),
  depth: z.int().optional(),
  note: noteSchema.default(''),
  /** The clock when it was kept. */
  keptAt: z.int().optional(),
})

/** What this subject adds to a campaign. */
export const generatorsShape = {
  generated: collectionOf(generatedSchema),
  /** For each generator or table, the result that its page shows. */
  generatedLast: collectionOf(idSchema),
}

export type GeneratedPart = z.infer<typeof partSchema>
export type Generated = z.infer<typeof generatedSchema>
export type GeneratorsState = z.infer<z.ZodObject<typeof generatorsShape>>
