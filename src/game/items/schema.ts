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
  /** Added to its damage, in place of the larger die that a plus would give. */
  damageBonus: z.int().min(1).max(99).optional(),
  broken: flagSchema,
  /** The magic item that it is. Until it is identified, `name` is only what it looks like. */
  magic: z.object({ id: idSchema, identified: flagSchema, gift: flagSchema }).optional(),
  /** Spells, magic items and `acid` that cannot touch whoever carries it. */
  wards: z.array(idSchema).optional(),
  /** The spell written on it. */
  scroll: idSchema.optional(),
})

export type Item = z.infer<typeof itemSchema>
