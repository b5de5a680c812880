import { z } from 'zod'
import { conditionRuleSchema } from '../core/effect-schema'
import { collectionOf } from '../core/value-schema'
import { tableSchema } from '../tables/schema'
import { creatureSchema } from './creature-schema'
import { bookGearSchema } from './gear-schema'
import { classSchema, speciesSchema } from './people-schema'
import { keyed } from './keyed-schema'
import { creationBookShape } from './creation/schema'
import { magicBookShape, ownMagicShape } from './magic/schema'
import { tirikeluBookShape } from './tirikelu/schema'
import { referenceBookShape } from './reference/schema'

/** Reads the lists in `resources/`. */
export const rulebookSchema = z.strictObject({
  creatures: keyed(creatureSchema),
  tables: keyed(tableSchema),
  species: keyed(speciesSchema),
  classes: keyed(classSchema),
  gear: keyed(bookGearSchema),
  conditions: z.array(conditionRuleSchema),
  ...referenceBookShape,
  ...tirikeluBookShape,
  ...magicBookShape,
  ...creationBookShape,
})

/** A campaign's own entries. They stay in main, like the book's. */
export const ownEntriesSchema = z.object({
  creatures: collectionOf(creatureSchema),
  tables: collectionOf(tableSchema),
  ...ownMagicShape,
})

export type Rulebook = z.infer<typeof rulebookSchema>
export type OwnEntries = z.infer<typeof ownEntriesSchema>

/** The part of the rulebook that pages hold too, since a character's numbers follow from it. */
export type Book = Omit<Rulebook, 'creatures' | 'tables' | keyof typeof referenceBookShape>
