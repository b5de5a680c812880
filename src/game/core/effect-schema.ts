import { z } from 'zod'
import type { Cause, EdgeRule, Effect, SaveEffect } from './effects'
import { TEST_KINDS } from './terms'
import {
  attributeSchema,
  edgeSchema,
  flagSchema,
  harmSchema,
  idSchema,
  nameSchema,
  notationSchema,
  noteSchema,
} from './value-schema'

export const effectsSchema: z.ZodType<Effect[], Effect[]> = z.lazy(() => z.array(effectSchema))

const roundsSchema = z.int().min(1).max(1e9)

export const edgeRuleSchema = z.strictObject({
  edge: edgeSchema,
  on: z.array(z.enum(TEST_KINDS)).optional(),
  when: z.array(z.enum(['melee', 'ranged', 'unarmoured', 'large-foe', 'magic', 'trap'])).optional(),
}) satisfies z.ZodType<EdgeRule>

export const conditionRuleSchema = z.strictObject({
  name: nameSchema,
  rounds: roundsSchema.optional(),
  ending: nameSchema.optional(),
  onEnd: effectsSchema.optional(),
  eachRound: effectsSchema.optional(),
  helpless: flagSchema,
  retest: attributeSchema.optional(),
  held: flagSchema,
  edges: z.array(edgeRuleSchema).optional(),
  scores: z.partialRecord(attributeSchema, z.int()).optional(),
  removal: z.strictObject({ roughly: nameSchema, safely: nameSchema, effects: effectsSchema }).optional(),
  secret: flagSchema,
})

export const saveEffectSchema = z.strictObject({
  kind: z.literal('save'),
  attribute: attributeSchema,
  against: nameSchema,
  magic: flagSchema,
  trap: flagSchema,
  morale: flagSchema,
  worseIfSurprised: flagSchema,
  onFail: effectsSchema,
  onPass: effectsSchema.optional(),
}) satisfies z.ZodType<SaveEffect>

const effectSchema = z.discriminatedUnion('kind', [
  z.strictObject({
    kind: z.literal('damage'),
    dice: notationSchema,
    half: flagSchema,
    ignoresArmour: flagSchema,
    harm: harmSchema.optional(),
  }),
  z.strictObject({ kind: z.literal('heal'), dice: notationSchema }),
  z.strictObject({ kind: z.literal('drain'), attribute: attributeSchema, dice: notationSchema }),
  z.strictObject({ kind: z.literal('fell') }),
  conditionRuleSchema.extend({ kind: z.literal('condition') }),
  saveEffectSchema,
  z.strictObject({
    kind: z.literal('chance'),
    die: z.int().min(2),
    outcomes: z.array(z.strictObject({ upTo: z.int().min(1), effects: effectsSchema })),
  }),
  z.strictObject({ kind: z.literal('corrode'), rounds: roundsSchema, only: z.enum(['wielded', 'worn']).optional() }),
  z.strictObject({ kind: z.literal('ruin'), itemIds: z.array(idSchema) }),
  z.strictObject({ kind: z.literal('steal') }),
  z.strictObject({ kind: z.literal('remind'), text: noteSchema }),
])

export const causeSchema = z.object({
  name: z.string(),
  hd: z.int().optional(),
  foeId: idSchema.optional(),
  blowId: idSchema.optional(),
}) satisfies z.ZodType<Cause>
