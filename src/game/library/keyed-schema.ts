import { z } from 'zod'

/** Reads a list in `resources/` as a record by id. */
export const keyed = <Entry extends { id: string }>(entry: z.ZodType<Entry>) =>
  z
    .array(entry)
    .refine((entries) => new Set(entries.map(({ id }) => id)).size === entries.length, 'repeats an id')
    .transform((entries): Record<string, Entry> => Object.fromEntries(entries.map((each) => [each.id, each])))
