import { z } from 'zod'
import type { CombatState } from '../combat/schema'
import { collectionOf, idSchema } from '../core/value-schema'

const idsSchema = z.array(idSchema).default([])

const spellbookSchema = z.object({
  known: idsSchema,
  /** As last memorised, so that the same list can be studied again. */
  prepared: idsSchema,
  /** Those of `prepared` that have slipped away since. */
  lost: idsSchema,
  castToday: idsSchema,
  /** For each spell still to be picked, the highest level that it may be. */
  owed: z.array(z.int()).default([]),
})

/** What this subject adds to a campaign. */
export const magicShape = {
  /** By character. */
  spellbooks: collectionOf(spellbookSchema),
  /** Unique artifacts that are no longer among the treasure. */
  foundArtifacts: idsSchema,
  /** Abilities that return with the next game night. */
  spentTonight: z.array(z.string()).default([]),
}

export type Spellbook = z.infer<typeof spellbookSchema>
export type MagicState = CombatState & z.infer<z.ZodObject<typeof magicShape>>
