import { z } from 'zod'
import { idSchema } from '#game/core/value-schema'

const page = z.int().min(0).optional()

export const sceneSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('title') }),
  z.strictObject({ kind: z.literal('fight') }),
  z.strictObject({ kind: z.literal('text'), title: z.string().max(200), text: z.string().max(10_000), page }),
  z.strictObject({ kind: z.literal('encounter'), id: idSchema }),
  z.strictObject({ kind: z.literal('creature'), id: idSchema }),
])
