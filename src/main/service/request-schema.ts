import { z } from 'zod'
import { checked } from '#game/campaign/engine'
import type { CommandCall } from '#game/campaign/commands'
import { idSchema } from '#game/core/value-schema'
import { Refusal } from '#game/dice/refusal'
import type { RequestName, Requests } from '#ipc/contract'

const nothing = z.undefined()
const pathSchema = z.string().regex(/^[^\0]{1,4096}$/, 'That is not a file name')
const sceneSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('title') }),
  z.strictObject({ kind: z.literal('fight') }),
  z.strictObject({ kind: z.literal('encounter'), id: idSchema }),
  z.strictObject({ kind: z.literal('creature'), id: idSchema }),
])

/** No request takes more than one argument. */
const argumentSchemas: { [Name in RequestName]: z.ZodType<Parameters<Requests[Name]>[0]> } = {
  'session.get': nothing,
  'session.theme': z.enum(['dark', 'light']),
  'campaign.create': z.string(),
  'campaign.sample': nothing,
  'campaign.open': pathSchema.optional(),
  'campaign.saveCopy': nothing,
  'campaign.close': nothing,
  'campaign.forget': pathSchema,
  // The engine checks a call against its command's own schema.
  'campaign.run': z.custom<CommandCall>(),
  'campaign.undo': nothing,
  'campaign.redo': nothing,
  'log.before': z.strictObject({ before: z.number(), count: z.int().min(0).max(10_000) }),
  'library.catalogue': nothing,
  'library.creature': idSchema,
  'library.table': idSchema,
  'stage.set': z.strictObject({ scene: sceneSchema.optional(), blackout: z.boolean().optional() }),
  'display.set': z.enum(['auto', 'windowed', 'closed']),
}

export const requestMessageSchema = z.object({ id: z.number(), name: z.string(), args: z.array(z.unknown()) })

export function checkRequest(name: string, [argument]: unknown[]): { name: RequestName; argument: unknown } {
  if (!Object.hasOwn(argumentSchemas, name)) throw new Refusal(`There is no request “${name}”.`)
  const known = name as RequestName
  // JSON turns an argument that was left undefined into null.
  return { name: known, argument: checked(argumentSchemas[known], argument ?? undefined) }
}
