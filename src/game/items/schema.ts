import { z } from 'zod'
import { flagSchema, idSchema } from '../core/value-schema'
import { gearSchema } from '../library/gear-schema'

/** One carried thing: a copy of its gear entry, free to differ from it. */
export const itemSchema = gearSchema.extend({
  gearId: idSchema.optional(),
  /** Worn, wielded or burning. */
  inUse: flagSchema,
  /** An enchantment's plus. */
  bonus: z.int().min(1).max(9).optional(),
  broken: flagSchema,
})

export type Item = z.infer<typeof itemSchema>
