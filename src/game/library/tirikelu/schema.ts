import { z } from 'zod'
import { flagSchema, idSchema, nameSchema, notationSchema, noteSchema } from '../../core/value-schema'
import { keyed } from '../keyed-schema'
import { MAX_SKILL_LEVEL, PACKAGES, PERIODS, RANKS, SCORES, SEXES } from './terms'

export const rankSchema = z.enum(RANKS)
export const scoreSchema = z.enum(SCORES)
const percentSchema = z.int().min(1).max(100)
const idsSchema = z.array(idSchema)

export const skillSchema = z.strictObject({
  name: nameSchema,
  level: z.int().min(0).max(MAX_SKILL_LEVEL),
  kind: idSchema,
})

const skillKindSchema = z.strictObject({
  id: idSchema,
  name: nameSchema,
  /** Skills that are of this kind, whatever they are entered as. */
  skills: z.array(nameSchema).default([]),
  /** Closed to a character with none of these traits. */
  needs: idsSchema.optional(),
  arms: z.enum(['unarmed', 'melee', 'missile']).optional(),
})

const traitSchema = z.strictObject({
  id: idSchema,
  name: nameSchema,
  /** Negative for a disadvantage. */
  cost: z.int(),
  text: noteSchema,
  starred: flagSchema,
  freak: flagSchema,
  /** Worth a reminder during a fight. */
  inFight: flagSchema,
  clan: z.union([rankSchema, z.literal('none')]).optional(),
  /** With `from`, one step up the ladder; without, a lower start. */
  lineage: z.strictObject({ from: rankSchema.optional(), to: rankSchema }).optional(),
  limits: z.partialRecord(scoreSchema, z.strictObject({ min: z.int().optional(), max: z.int().optional() })).optional(),
  /** Rolled scores move to its limits, minimums included, and the loss is paid for. */
  reshapes: flagSchema,
  /** Stays average while the character is built, and is then rolled. */
  gambles: scoreSchema.optional(),
  /** Needs an attribute or a skill this high. */
  renown: z.strictObject({ score: z.int(), skill: z.int() }).optional(),
  /** A requirement from outside the article, which the referee vouches for. */
  vouch: nameSchema.optional(),
  excludes: idsSchema.optional(),
  sitsIllWith: z.strictObject({ id: idSchema, why: noteSchema }).optional(),
  /** Takes no slot where all the parts of any one of these hold. */
  freeWhen: z
    .array(z.strictObject({ trait: idSchema.optional(), clan: rankSchema.optional(), lineage: rankSchema.optional() }))
    .optional(),
  /** The referee may allow fewer points for it. */
  negotiable: flagSchema,
  /** What the player says about it. With `examples`, which random characters draw on, it must be said. */
  detail: z.strictObject({ label: nameSchema, examples: z.array(nameSchema).optional() }).optional(),
  /** Can be bought again and again in one slot, adding a roll each time to `skills`, or to the skill its detail names. */
  aptitude: z.strictObject({ dice: notationSchema, skills: z.array(nameSchema).optional() }).optional(),
  package: z.enum(PACKAGES).optional(),
  kit: z.array(nameSchema).optional(),
  /** One is chosen: the thing named, or the product of `dice` in káitars. */
  bequests: z.array(z.strictObject({ name: nameSchema, dice: z.array(z.int()).optional() })).optional(),
  wealth: z.number().optional(),
  favour: z
    .strictObject({
      name: nameSchema,
      monthly: flagSchema,
      /** The chance that it is granted. Asking ends the trait either way. */
      percent: percentSchema.optional(),
    })
    .optional(),
  chance: z
    .strictObject({
      every: z.enum(PERIODS),
      percent: percentSchema,
      /** With `{name}` for the character. */
      title: nameSchema,
      /** Dice in braces are rolled. */
      detail: noteSchema,
      /** What stays on the sheet until it is done. */
      owes: nameSchema.optional(),
    })
    .optional(),
})

const systemSchema = z.strictObject({
  traits: keyed(traitSchema),
  /** The disadvantage that every freak must take. */
  freakLineage: idSchema,
  basicSkills: z.array(skillSchema),
  /** One level of one of these goes to anyone with no other weapon skill. */
  firstWeapons: z.array(nameSchema),
  skillKinds: keyed(skillKindSchema),
  nameLists: z.record(z.enum(SEXES), idSchema),
  dice: z.record(z.enum(SEXES), z.record(scoreSchema, notationSchema)),
  money: z.strictObject({
    clanless: notationSchema,
    clan: z.record(rankSchema, notationSchema),
    lineage: z.record(rankSchema, z.number()),
    /** Highest first. */
    intelligence: z.array(z.strictObject({ from: z.int(), factor: z.number() })),
  }),
  rules: z.array(z.strictObject({ id: idSchema, name: nameSchema, text: noteSchema })),
})

/** What this part adds to the rulebook. */
export const tirikeluBookShape = { tirikelu: systemSchema }

export type System = z.infer<typeof systemSchema>
export type Trait = z.infer<typeof traitSchema>
export type Chance = NonNullable<Trait['chance']>
export type Skill = z.infer<typeof skillSchema>
export type SkillKind = z.infer<typeof skillKindSchema>
