import { z } from 'zod'
import { dieSchema, flagSchema, idSchema, nameSchema, rangeSchema, spendableDieSchema } from '../core/value-schema'
import { SUPPLIES, WEAPON_SIZES } from './terms'

const weaponSchema = z.strictObject({
  die: dieSchema,
  size: z.enum(WEAPON_SIZES),
  /** Allowed to the classes that may use a staff. */
  staff: flagSchema,
  /** For a missile weapon: its farthest band, and whether a shot there is at Disadvantage. */
  range: z.strictObject({ max: rangeSchema, hardAtMax: flagSchema }).optional(),
  usesAmmunition: flagSchema,
})

/** A kind of thing that can be carried. */
export const gearSchema = z.strictObject({
  id: idSchema,
  name: nameSchema,
  material: z.enum(['chlen', 'steel']).optional(),
  /** Items it counts as, against STR. */
  load: z.int().min(0).max(99).default(1),
  /** Extra items it lets one carry. */
  capacity: z.int().min(1).optional(),
  quantity: z.int().min(0).max(9999).default(1),
  weapon: weaponSchema.optional(),
  armourDie: dieSchema.optional(),
  guard: z.enum(['small-shield', 'large-shield', 'helmet']).optional(),
  /** `die` is that of the one in use; each fresh one of `quantity` starts at `full`. */
  usage: z.strictObject({ supply: z.enum(SUPPLIES), die: spendableDieSchema, full: dieSchema }).optional(),
  note: z.string().max(500).optional(),
})

/** What only the book says of a kind is looked up there, and is not copied onto each item. */
export const bookGearSchema = gearSchema.extend({ takesActionToCock: flagSchema })

export type BookGear = z.infer<typeof bookGearSchema>
export type Gear = z.infer<typeof gearSchema>
export type Weapon = z.infer<typeof weaponSchema>
