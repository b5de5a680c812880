import { z } from 'zod'
import { idSchema, nameSchema, noteSchema } from '../../core/value-schema'

const legionSchema = z.strictObject({
  id: idSchema,
  name: nameSchema,
  number: z.int().min(1),
  arm: nameSchema,
  devotion: nameSchema.optional(),
  base: nameSchema.optional(),
  note: noteSchema.optional(),
})

const topicSchema = z.strictObject({
  id: idSchema,
  name: nameSchema,
  aliases: z.array(nameSchema).default([]),
  /** The chapter that it is listed under. */
  section: nameSchema,
  facts: z.array(z.tuple([nameSchema, noteSchema])).default([]),
  /** Paragraphs. */
  text: z.array(noteSchema).default([]),
  /** What the dashboard does where the book is silent. */
  houseRule: noteSchema.optional(),
})

/** What this part adds to the rulebook. */
export const referenceBookShape = {
  legions: z.array(legionSchema),
  rules: z.array(topicSchema),
  lore: z.array(topicSchema),
}

export type Legion = z.infer<typeof legionSchema>
export type Topic = z.infer<typeof topicSchema>
