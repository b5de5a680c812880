import { z } from 'zod'
import type { Cause, EdgeRule, Effect, SaveEffect, TestEffect } from './effects'
import { ENDINGS, TEST_KINDS } from './terms'
import {
  attributeSchema,
  dieSchema,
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

const scopeShape = {
  against: nameSchema.optional(),
  attribute: attributeSchema.optional(),
  on: z.array(z.enum(TEST_KINDS)).optional(),
  when: z.array(z.enum(['melee', 'ranged', 'unarmoured', 'large-foe', 'magic', 'trap'])).optional(),
}

export const edgeRuleSchema = z.strictObject({ edge: edgeSchema, ...scopeShape }) satisfies z.ZodType<EdgeRule>

const plusSchema = z.int().min(1).max(9)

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
  bonuses: z.array(z.strictObject({ amount: z.int(), ...scopeShape })).optional(),
  halves: z.array(attributeSchema).optional(),
  endsOn: z.array(z.enum(ENDINGS)).optional(),
  light: flagSchema,
  darkVision: flagSchema,
  nourishes: flagSchema,
  pace: z.enum(['fast', 'slow']).optional(),
  immune: z.array(harmSchema).optional(),
  wards: z.array(idSchema).optional(),
  counter: z.enum(['reflect', 'absorb']).optional(),
  slot: z.int().min(0).optional(),
  armourDie: dieSchema.optional(),
  armourBonus: z.int().min(-9).max(9).optional(),
  weaponBonus: plusSchema.optional(),
  conjures: z.strictObject({ die: dieSchema, bonus: plusSchema }).optional(),
  strikesFor: notationSchema.optional(),
  plusLevel: flagSchema,
  unarmed: flagSchema,
  criticals: flagSchema,
})

export const testEffectSchema = z.strictObject({
  kind: z.literal('test'),
  attribute: attributeSchema,
  to: nameSchema.optional(),
  as: z.enum(TEST_KINDS).optional(),
  edge: edgeSchema.optional(),
  bonus: z.int().optional(),
  onPass: effectsSchema.optional(),
  onFail: effectsSchema.optional(),
  onCritical: effectsSchema.optional(),
  onFumble: effectsSchema.optional(),
}) satisfies z.ZodType<TestEffect>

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
  testEffectSchema,
  z.strictObject({ kind: z.literal('backlash'), effects: effectsSchema }),
  z.strictObject({ kind: z.literal('cure'), conditions: z.array(nameSchema), saves: z.array(nameSchema).optional() }),
  z.strictObject({ kind: z.literal('restore') }),
  z.strictObject({ kind: z.literal('dispel') }),
  z.strictObject({ kind: z.literal('revive'), withinDays: z.int().min(1) }),
  z.strictObject({ kind: z.literal('slay') }),
  z.strictObject({ kind: z.literal('vanish') }),
  z.strictObject({
    kind: z.literal('enchant'),
    what: z.enum(['weapon', 'armour']),
    bonus: plusSchema,
    upTo: plusSchema,
  }),
  z.strictObject({
    kind: z.literal('chance'),
    die: z.int().min(2),
    perFight: flagSchema,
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
  characterId: idSchema.optional(),
  magic: z.object({ casterLevel: z.int(), spellLevel: z.int().optional() }).optional(),
}) satisfies z.ZodType<Cause>

/** A creature that exists only while it is summoned. */
export const summonedSchema = z.strictObject({
  name: nameSchema,
  hd: z.int().min(1).max(100),
  armourDie: dieSchema.optional(),
  attacks: z.int().min(1).max(100).optional(),
  damage: notationSchema.optional(),
})

/** A spell on its way. From `free` it has only its effects: no time, bag, metal or test to keep it. */
export const castingSchema = z.object({
  casterId: idSchema,
  spellId: idSchema,
  mode: nameSchema.optional(),
  source: z.enum(['memory', 'book', 'scroll', 'free']),
  targets: z.array(idSchema),
})

export const reasonsSchema = z.array(z.strictObject({ edge: edgeSchema, why: nameSchema })).max(100)

export type Summoned = z.infer<typeof summonedSchema>
export type Casting = z.infer<typeof castingSchema>
