import { z } from 'zod'
import type { PartyGame, PartyView } from '../characters/party'
import { collectionOf, flagSchema, idSchema, nameSchema, noteSchema } from '../core/value-schema'
import type { Dice } from '../dice/dice'
import { rankSchema, scoreSchema, skillSchema } from '../library/tirikelu/schema'
import { PACKAGES, SEXES, STATS } from '../library/tirikelu/terms'
import { DEFAULT_PRICES, MAX_SCORE, MAX_SKILLS } from './limits'

const priceSchema = z.int().min(0).max(20)
const wordsSchema = z.string().trim().max(120)
export const scoreValueSchema = z.int().min(1).max(MAX_SCORE)
export const skillsSchema = z.array(skillSchema).max(MAX_SKILLS)

export const pricesSchema = z.object({
  points: z.int().min(0).max(99),
  stepUp: priceSchema.min(1),
  stepDown: priceSchema,
  lowest: z.int().min(1).max(11),
  highest: scoreValueSchema.min(11),
  /** What a rolled Dwarf or Gaunt is paid for each step lost. */
  sizeRefund: priceSchema,
  comelinessRefund: priceSchema,
})

export const intelligenceSchema = z.enum(['reasoning', 'cleverness', 'mean'])

/** One purchase of a trait. */
export const purchaseSchema = z.object({
  id: idSchema,
  detail: wordsSchema.optional(),
  /** The points that the referee allows, for a negotiable disadvantage. */
  worth: priceSchema.optional(),
  /** Its place in the trait's list. */
  bequest: z.int().min(0).optional(),
  vouched: z.boolean().optional(),
})

export const draftSchema = z.object({
  name: wordsSchema,
  sex: z.enum(SEXES),
  /** `typed` scores were rolled at the table. */
  method: z.enum(['bought', 'rolled', 'typed']),
  /** As bought or rolled, before any trait alters them. */
  scores: z.record(scoreSchema, scoreValueSchema),
  rerolled: z.array(z.enum(STATS)),
  traits: z.array(purchaseSchema),
  /** Empty for none. */
  firstWeapon: wordsSchema,
  skills: skillsSchema,
})

const favourSchema = z.object({
  id: idSchema,
  name: nameSchema,
  traitId: idSchema.optional(),
  /** Owed by the character, and not to them. */
  owed: flagSchema,
  since: z.int(),
})

export const sheetSchema = z.object({
  scores: draftSchema.shape.scores,
  /** Absent for the clanless. */
  status: z.object({ clan: rankSchema, lineage: rankSchema }).optional(),
  traits: z.array(z.object({ id: idSchema, detail: z.string(), ended: flagSchema })),
  /** Apart from those of packages, which are read from the campaign. */
  skills: z.array(skillSchema),
  /** A thing to a line. */
  equipment: noteSchema,
  favours: z.array(favourSchema),
  ledger: z.array(z.object({ label: z.string(), points: z.int() })),
  /** The rules that the referee set aside. */
  waived: z.array(z.string()),
  /** Found in older campaigns, and read by nothing. */
  fate: z.int().optional(),
})

const tirikeluSchema = z.object({
  prices: pricesSchema.prefault(DEFAULT_PRICES),
  intelligence: intelligenceSchema.default('reasoning'),
  packages: z.partialRecord(z.enum(PACKAGES), skillsSchema).prefault({}),
  draft: draftSchema.optional(),
  /** By the character's id. A sheet can outlive its character. */
  sheets: collectionOf(sheetSchema),
})

/** What this subject adds to a campaign. */
export const tirikeluShape = { tirikelu: tirikeluSchema.prefault({}) }

export type Prices = z.infer<typeof pricesSchema>
export type Purchase = z.infer<typeof purchaseSchema>
export type Draft = z.infer<typeof draftSchema>
export type Scores = Draft['scores']
export type Sheet = z.infer<typeof sheetSchema>
export type Favour = z.infer<typeof favourSchema>
export type TirikeluState = z.infer<typeof tirikeluSchema>

export type TirikeluView = PartyView & { state: { tirikelu: TirikeluState } }
export type TirikeluGame = PartyGame & TirikeluView & { quietDice: Dice }
