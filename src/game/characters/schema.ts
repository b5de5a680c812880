import { z } from 'zod'
import { bodySchema, coreStateSchema } from '../core/schema'
import {
  amountSchema,
  attributeSchema,
  collectionOf,
  flagSchema,
  idSchema,
  nameSchema,
  noteSchema,
} from '../core/value-schema'
import { itemSchema } from '../items/schema'

export const scoresSchema = z.record(attributeSchema, z.int().min(0).max(30))

const coinsSchema = z.int().min(0).max(999_999_999).default(0)

export const characterSchema = bodySchema.extend({
  name: nameSchema,
  species: idSchema,
  class: idSchema,
  level: z.int().min(1).max(99),
  scores: scoresSchema,
  /** Attribute damage, which rest heals. */
  drained: z.partialRecord(attributeSchema, amountSchema).default({}),
  deity: idSchema.optional(),
  coins: z.object({ kaitars: coinsSchema, hlash: coinsSchema, qirgal: coinsSchema }).prefault({}),
  seat: z.int().min(1).max(99),
  absent: flagSchema,
  dead: flagSchema,
  /** Follows Karakán, Vimúhla or a Cohort of theirs. */
  warGod: flagSchema,
  items: z.array(itemSchema).default([]),
  notes: noteSchema.default(''),
  /** The pool has been rolled since the last rest. */
  armourRolled: flagSchema,
  /** Sizes that the armour die has lost since then, where pools are rolled for every fight. */
  armourWear: amountSchema.optional(),
  luckSpent: flagSchema,
  healedToday: flagSchema,
  /** The latest blow taken, which Luck or a shield can still cancel. */
  lastBlow: z
    .object({
      id: idSchema,
      hp: amountSchema,
      armour: amountSchema,
      groupId: idSchema.optional(),
      /** Hits in a row by one foe's attack in one Round, which `of` names. */
      run: z.object({ of: z.string(), hits: z.int() }).optional(),
    })
    .optional(),
})

export const partyStateSchema = coreStateSchema.extend({ characters: collectionOf(characterSchema) })

export type Character = z.infer<typeof characterSchema>
export type PartyState = z.infer<typeof partyStateSchema>
