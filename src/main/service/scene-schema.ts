import { z } from 'zod'
import { idSchema } from '#game/core/value-schema'

export const boxSchema = z.strictObject({
  x: z.number(),
  y: z.number(),
  width: z.number().positive(),
  height: z.number().positive(),
})
const page = z.int().min(0).optional()

export const sceneSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('title') }),
  z.strictObject({ kind: z.literal('fight') }),
  z.strictObject({ kind: z.literal('text'), title: z.string().max(200), text: z.string().max(10_000), page }),
  z.strictObject({ kind: z.literal('handout'), id: idSchema, page }),
  z.strictObject({ kind: z.literal('map'), id: idSchema, frame: boxSchema.optional() }),
  z.strictObject({ kind: z.literal('exploration') }),
  z.strictObject({ kind: z.literal('encounter'), id: idSchema }),
  z.strictObject({ kind: z.literal('creature'), id: idSchema }),
])
