import { z } from 'zod'
import {
  attributeSchema,
  dieSchema,
  edgeSchema,
  flagSchema,
  idSchema,
  nameSchema,
  notationSchema,
} from '../../core/value-schema'
import { keyed } from '../keyed-schema'
import { STATUSES } from './terms'

const named = { id: idSchema, name: nameSchema }
const abilitiesSchema = z.array(z.strictObject({ name: nameSchema, text: z.string() }))

const clanSchema = z.strictObject({
  ...named,
  /** Its rows on the d100. */
  min: z.int(),
  max: z.int(),
  status: z.enum(STATUSES),
  /** Gods, each with a Cohort, or a whole side. None means any deity. */
  worships: z.array(idSchema).default([]),
  mostly: flagSchema,
  die: dieSchema,
  business: z.string(),
})

const deitySchema = z.strictObject({
  ...named,
  /** Its face on the d20. */
  number: z.int(),
  side: z.enum(['stability', 'change']),
  cohortOf: idSchema.optional(),
  war: flagSchema,
  about: z.string(),
})

const languageSchema = z.strictObject({ ...named, kind: z.enum(['modern', 'ancient', 'species']), where: z.string() })

const nameListSchema = z.strictObject({ ...named, die: z.int(), names: z.array(nameSchema) })

const priceSchema = z.strictObject({
  ...named,
  group: nameSchema,
  /** In káitars. */
  cost: notationSchema,
  upTo: z.int().optional(),
  /** Any one of these is had for the price. With none, it is property too large to carry. */
  gear: z.array(idSchema).default([]),
  /** A service: steps up the usage die of this gear. */
  recharges: idSchema.optional(),
  note: z.string().optional(),
})

/** One thing in a kit or pack: a piece of gear, a choice of gear, or just a name. */
const lineSchema = z.strictObject({
  gear: idSchema.optional(),
  choice: idSchema.optional(),
  name: nameSchema.optional(),
  /** In place of the gear's own usage die. */
  die: dieSchema.optional(),
  load: z.int().optional(),
  /** Carried before all else. */
  essential: flagSchema,
  /** In káitars. */
  worth: notationSchema.optional(),
})

const outfitSchema = z.strictObject({ ...named, lines: z.array(lineSchema), kaitars: notationSchema.optional() })

/** How a member of the species with this id is made and advances. */
const originSchema = z.strictObject({
  id: idSchema,
  about: z.string(),
  /** How often it turns up among random characters. */
  share: z.int().default(1),
  /** Has no face on the species die. */
  subspecies: flagSchema,
  edges: z.partialRecord(attributeSchema, edgeSchema).default({}),
  modifiers: z.partialRecord(attributeSchema, z.int()).default({}),
  /** Adds 1 to any attribute. */
  freePoint: flagSchema,
  clans: flagSchema,
  noSpells: flagSchema,
  extraHitDice: z.int().default(0),
  /** Needs one more event for each level. */
  slow: flagSchema,
  /** Multiplies the price of armour. */
  armourCost: z.int().default(1),
  language: idSchema,
  nameLists: z.array(idSchema),
  abilities: abilitiesSchema,
})

/** How a member of the class with this id is made and advances. */
const callingSchema = z.strictObject({
  id: idSchema,
  about: z.string(),
  /** One of these is likelier to rise at each level. */
  favoured: z.tuple([attributeSchema, attributeSchema]),
  foreignOnly: flagSchema,
  leastStatus: z.enum(STATUSES).optional(),
  /** Open to those fresh off the boat. */
  tribal: flagSchema,
  caster: flagSchema,
  /** For each of INT, PSY and CHA. */
  languageTests: z.int().default(1),
  ancientLanguages: flagSchema,
  specialties: z.strictObject({ levels: z.array(z.int()), examples: z.array(nameSchema) }).optional(),
  /** One is picked at creation. */
  talents: z
    .array(z.strictObject({ ...named, text: z.string(), foreignOrDevotedTo: z.array(idSchema).optional() }))
    .default([]),
  kits: z.array(outfitSchema),
  abilities: abilitiesSchema,
})

/** What this part adds to the rulebook. */
export const creationBookShape = {
  clans: keyed(clanSchema),
  deities: keyed(deitySchema),
  languages: keyed(languageSchema),
  nameLists: keyed(nameListSchema),
  prices: keyed(priceSchema),
  packs: keyed(outfitSchema),
  /** Each lists its gear best first. */
  gearChoices: keyed(z.strictObject({ ...named, gear: z.array(idSchema) })),
  origins: keyed(originSchema),
  callings: keyed(callingSchema),
  backgrounds: z.array(z.string()),
}

export type Clan = z.infer<typeof clanSchema>
export type Deity = z.infer<typeof deitySchema>
export type Language = z.infer<typeof languageSchema>
export type Price = z.infer<typeof priceSchema>
export type Outfit = z.infer<typeof outfitSchema>
export type OutfitLine = z.infer<typeof lineSchema>
export type Origin = z.infer<typeof originSchema>
export type Calling = z.infer<typeof callingSchema>
