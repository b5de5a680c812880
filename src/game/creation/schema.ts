import { z } from 'zod'
import { MAX_COINS, scoresSchema } from '../characters/schema'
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
import { hdSchema } from '../library/creature-schema'
import { LIMITED, STARTS } from './terms'

/** What the referee or the dice can settle directly. Anything absent is still open. */
export const choicesSchema = z
  .object({
    species: idSchema,
    /** As the dice fell, before the swap and the species' modifiers. */
    rolled: scoresSchema,
    swap: z.tuple([attributeSchema, attributeSchema]),
    bonus: attributeSchema,
    clan: idSchema,
    deity: idSchema,
    class: idSchema,
    talent: idSchema,
    specialty: nameSchema,
    hp: amountSchema.min(1),
    background: noteSchema,
    /** A human foreigner's own language. */
    native: idSchema,
    /** Language tests passed. */
    passes: z.int().min(0).max(6),
    languages: z.array(idSchema).max(50),
    kaitars: z.int().min(0).max(MAX_COINS),
    name: nameSchema,
  })
  .partial()

const startingItemSchema = z.object({
  item: itemSchema,
  /** The list from which it was picked. */
  choice: idSchema.optional(),
  essential: flagSchema,
  /** Stored, not carried. */
  left: flagSchema,
})

const draftSchema = choicesSchema.extend({
  kit: idSchema.optional(),
  pack: idSchema.optional(),
  gear: z.array(startingItemSchema).optional(),
})

export const startSchema = z.object({
  kind: z.enum(STARTS).default('open'),
  clan: idSchema.optional(),
  deity: idSchema.optional(),
  legion: nameSchema.optional(),
  /** The deities to whom that legion is devoted, if it admits no others. */
  devotion: z.array(idSchema).optional(),
  /** Reminds the referee when those fresh off the boat have learned Tsolyáni. */
  timerId: idSchema.optional(),
})

export const followerSchema = z.object({
  id: idSchema,
  name: nameSchema,
  /** Without one, it fights as a plain person of its HD. */
  creatureId: idSchema.optional(),
  hd: hdSchema,
  hp: amountSchema,
  maxHp: amountSchema.min(1),
  notes: noteSchema.default(''),
  /** Who it is in the fight that it has joined. */
  foeId: idSchema.optional(),
})

/** What this subject adds to a campaign. */
export const creationShape = {
  start: startSchema.prefault({}),
  /** The ids that the referee has ruled out for new characters. */
  barred: z.partialRecord(z.enum(LIMITED), z.array(idSchema)).default({}),
  /** The character being built. */
  draft: draftSchema.optional(),
  followers: collectionOf(followerSchema),
}

export type Choices = z.infer<typeof choicesSchema>
export type Draft = z.infer<typeof draftSchema>
export type StartingItem = z.infer<typeof startingItemSchema>
export type Follower = z.infer<typeof followerSchema>
export type CreationState = z.infer<z.ZodObject<typeof creationShape>>
