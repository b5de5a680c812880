import type { z } from 'zod'
import { adventuresShape } from '../adventures/schema'
import { nameSchema } from '../core/value-schema'
import { creationShape } from '../creation/schema'
import { encounterStateSchema } from '../encounters/schema'
import { generatorsShape } from '../generators/schema'
import { journalShape } from '../journal/schema'
import { ownEntriesSchema } from '../library/schema'
import { magicShape } from '../magic/schema'
import { tirikeluShape } from '../tirikelu/schema'

export const campaignSchema = encounterStateSchema.extend({
  ...magicShape,
  ...creationShape,
  ...tirikeluShape,
  ...generatorsShape,
  ...adventuresShape,
  ...journalShape,
  name: nameSchema,
  own: ownEntriesSchema.prefault({}),
})

export type Campaign = z.infer<typeof campaignSchema>

/** What the referee's page holds. It asks main for library entries as it needs them. */
export type PageCampaign = Omit<Campaign, 'own'>
