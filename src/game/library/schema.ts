import { z } from 'zod'
import { conditionRuleSchema } from '../core/effect-schema'
import { collectionOf } from '../core/value-schema'
import { tableSchema } from '../tables/schema'
import { creatureSchema } from './creature-schema'
import { gearSchema } from './gear-schema'
import { classSchema, speciesSchema } from './people-schema'

const keyed = <Entry extends { id: string }>(entry: z.ZodType<Entry>) =>
  z
    .array(entry)
    .refine((entries) => new Set(entries.map(({ id }) => id)).size === entries.length, 'repeats an id')
    .transform((entries): Record<string, Entry> => Object.fromEntries(entries.map((each) => [each.id, each])))

/** Reads the lists in `resources/`. */
export const rulebookSchema = z.strictObject({
  creatures: keyed(creatureSchema),
  tables: keyed(tableSchema),
  species: keyed(speciesSchema),
  classes: keyed(classSchema),
  gear: keyed(gearSchema),
  conditions: z.array(conditionRuleSchema),
})

/** A campaign's own entries. They stay in main, like the book's. */
export const ownEntriesSchema = z.object({ creatures: collectionOf(creatureSchema), tables: collectionOf(tableSchema) })

export type Rulebook = z.infer<typeof rulebookSchema>
export type OwnEntries = z.infer<typeof ownEntriesSchema>

/** The small part of the rulebook that pages hold too, since a character's numbers follow from it. */
export type Book = Pick<Rulebook, 'species' | 'classes' | 'gear' | 'conditions'>
