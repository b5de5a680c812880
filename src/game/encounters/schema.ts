import { z } from 'zod'
import { combatStateSchema } from '../combat/schema'
import { MAX_DEPTH } from '../core/terms'
import {
  amountSchema,
  collectionOf,
  flagSchema,
  idSchema,
  nameSchema,
  notationSchema,
  noteSchema,
  rangeSchema,
} from '../core/value-schema'
import { creatureSchema, hdSchema } from '../library/creature-schema'

/** One part of a card, with the dice behind it. A typed part has none. */
const part = <Value extends z.ZodType>(value: Value) =>
  z.object({ value, dice: z.array(z.tuple([z.int(), z.int()])), locked: flagSchema })

export const memberSchema = z.object({ hp: amountSchema.min(1), armour: amountSchema })

const bandSchema = z.object({
  id: idSchema,
  creature: part(creatureSchema),
  /** What the table's row says to roll, where it differs from the creature's entry. */
  numberDice: notationSchema.optional(),
  hdDice: notationSchema.optional(),
  number: part(amountSchema.min(1)),
  hd: part(hdSchema),
  members: part(z.array(memberSchema)),
  alias: nameSchema.optional(),
  hidden: flagSchema,
})

const encounterSchema = z.object({
  id: idSchema,
  /** Absent on a card built from scratch. */
  source: z
    .object({ tableId: idSchema, name: z.string(), depth: z.int().min(1).max(MAX_DEPTH).optional(), total: z.int() })
    .optional(),
  /** A place or event that the table gave in place of creatures. */
  scene: part(z.string()).optional(),
  bands: z.array(bandSchema),
  distance: part(rangeSchema),
  reaction: part(z.string()),
  note: noteSchema.default(''),
  /** The clock when it was saved for later. */
  savedAt: z.int().optional(),
})

export const encounterStateSchema = combatStateSchema.extend({
  /** The card on the table. */
  encounterId: idSchema.optional(),
  encounters: collectionOf(encounterSchema),
})

export type Band = z.infer<typeof bandSchema>
export type Encounter = z.infer<typeof encounterSchema>
export type EncounterState = z.infer<typeof encounterStateSchema>
