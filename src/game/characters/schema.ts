import { z } from 'zod'
import { bodySchema, coreStateSchema } from '../core/schema'
import { MAX_SEATS } from '../core/terms'
import {
  amountSchema,
  attributeSchema,
  collectionOf,
  flagSchema,
  idSchema,
  nameSchema,
  noteSchema,
  spendableDieSchema,
} from '../core/value-schema'
import { itemSchema } from '../items/schema'

export const scoresSchema = z.record(attributeSchema, z.int().min(0).max(30))

export const MAX_COINS = 999_999_999
const coinsSchema = z.int().min(0).max(MAX_COINS).default(0)
const namesSchema = z.array(nameSchema).max(100).default([])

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
  /** Money from overseas, by its worth in káitars. It buys nothing until it is changed. */
  foreignCoin: coinsSchema,
  /** With what is left of the Clan Die. A character without one is a foreigner. */
  clan: z.object({ id: idSchema, die: spendableDieSchema }).optional(),
  /** Came fresh off the boat, and has Tsolyáni still to learn. */
  newcomer: flagSchema,
  languages: namesSchema,
  /** The ids of those picked from the class's list. */
  talents: z.array(idSchema).max(20).default([]),
  specialties: namesSchema,
  background: noteSchema.default(''),
  /** A picture's hash. */
  portrait: z.string().max(128).optional(),
  /** Survived since the last level. */
  events: amountSchema.default(0),
  seat: z.int().min(1).max(MAX_SEATS),
  absent: flagSchema,
  /** Absent for good, and holding no seat. */
  retired: flagSchema,
  dead: flagSchema,
  /** Follows Karakán, Vimúhla or a Cohort of theirs. Set whenever the deity is. */
  warGod: flagSchema,
  items: z.array(itemSchema).default([]),
  /** Owned but not carried. */
  stored: z.array(itemSchema).default([]),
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
