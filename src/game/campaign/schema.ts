import type { z } from 'zod'
import { nameSchema } from '../core/value-schema'
import { encounterStateSchema } from '../encounters/schema'
import { ownEntriesSchema } from '../library/schema'

export const campaignSchema = encounterStateSchema.extend({ name: nameSchema, own: ownEntriesSchema.prefault({}) })

export type Campaign = z.infer<typeof campaignSchema>

/** What the referee's page holds. It asks main for library entries as it needs them. */
export type PageCampaign = Omit<Campaign, 'own'>
