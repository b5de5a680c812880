import { z } from 'zod'
import { collectionOf, flagSchema, idSchema, nameSchema } from '../core/value-schema'
import { LONGEST_PAGE, PAGE_KINDS } from './terms'

export const pageKindSchema = z.enum(PAGE_KINDS)
export const pageTextSchema = z.string().max(LONGEST_PAGE)

/** A note, or what the referee knows of a person, clan or mission. */
const journalPageSchema = z.object({
  id: idSchema,
  kind: pageKindSchema,
  name: nameSchema,
  /** Markdown. */
  text: pageTextSchema.default(''),
  /** The game clock when it was begun. */
  time: z.int(),
  /** The game clock when it was shared with the players. Without it, the page is secret. */
  sharedAt: z.int().optional(),
  /** A mission that is over. */
  done: flagSchema,
})

/** What this subject adds to a campaign. */
export const journalShape = { journal: collectionOf(journalPageSchema) }

export type JournalPage = z.infer<typeof journalPageSchema>
export interface JournalState {
  journal: Record<string, JournalPage>
}
