import { z } from 'zod'
import { edgeRuleSchema, effectsSchema } from '../core/effect-schema'
import {
  dieSchema,
  edgeSchema,
  flagSchema,
  idSchema,
  nameSchema,
  notationSchema,
  noteSchema,
} from '../core/value-schema'

const feature = <Kind extends string, Shape extends z.ZodRawShape>(kind: Kind, shape: Shape) =>
  z.strictObject({
    kind: z.literal(kind),
    name: nameSchema,
    /** Only for a character who picked this. */
    talent: idSchema.optional(),
    ...shape,
  })

/** Something that a player chooses to do: as often as they like, or once `per` so long. */
export const useSchema = feature('use', {
  text: noteSchema,
  per: z.enum(['hour', 'day', 'session', 'once']).optional(),
  /** Its effects fall on a foe, and not on the user. */
  atFoe: flagSchema,
  effects: effectsSchema.optional(),
  /** A piece of gear. */
  gives: idSchema.optional(),
})

/** What a species or class brings to tests and fights. */
const featureSchema = z.discriminatedUnion('kind', [
  feature('edge', edgeRuleSchema.shape),
  feature('luck', {}),
  /** One more attack at each of `levels`. With `oneEach`, each needs a foe of its own. */
  feature('attacks', { levels: z.array(z.int().min(1)), rangedOnly: flagSchema, oneEach: flagSchema }),
  feature('hide', { die: dieSchema }),
  /** Rerolls a 1 on an armour die, once. */
  feature('resilient', {}),
  /** A melee defence of `upTo` or less behind a shield deals damage equal to level. */
  feature('bash', { upTo: z.int().min(1) }),
  /** Takes no morale test beside another of the species, and takes it at Disadvantage `alone`. */
  feature('pack', { alone: flagSchema }),
  feature('no-two-handed', {}),
  feature('dark-vision', {}),
  /** An edge that the referee grants when the deed fits. */
  feature('knack', { edge: edgeSchema, when: noteSchema }),
  feature('unarmed', { damage: notationSchema }),
  /** Memorises and learns one spell for every so many levels, from the lists of `temple` or else the deity. */
  feature('spellcasting', {
    firstSpells: notationSchema,
    everyLevels: z.int().min(1).default(1),
    maxLevel: z.int().default(3),
    temple: idSchema.optional(),
  }),
  /** −1 for no spells at all. */
  feature('spell-limit', { maxLevel: z.int() }),
  /** +1 PSY to be heard by a god. */
  feature('devout', {}),
  useSchema,
  /** Pure judgement. `why` says why no rule can run it. */
  feature('reminder', { text: noteSchema, why: noteSchema }),
])

export const speciesSchema = z.strictObject({
  id: idSchema,
  name: nameSchema,
  aliases: z.array(nameSchema).default([]),
  /** Sizes by which the class's Hit Die changes, and the largest it may become. */
  hitDie: z.strictObject({ steps: z.int(), max: dieSchema.default(12) }).optional(),
  features: z.array(featureSchema),
})

export const classSchema = z.strictObject({
  id: idSchema,
  name: nameSchema,
  hitDie: dieSchema,
  unarmed: notationSchema,
  /** The largest dice that it is trained for, and the shields and helmets it may use. */
  meleeDie: dieSchema,
  rangedDie: dieSchema,
  staff: flagSchema,
  armourDie: dieSchema,
  guards: z.array(z.enum(['small-shield', 'large-shield', 'helmet'])),
  /** What following a war god or his Cohort raises those limits to. */
  warGod: z.strictObject({ meleeDie: dieSchema, rangedDie: dieSchema, armourDie: dieSchema }).optional(),
  /** May sunder a shield even where a house rule keeps that to warriors. */
  martial: flagSchema,
  features: z.array(featureSchema),
})

export type Feature = z.infer<typeof featureSchema>
export type Use = z.infer<typeof useSchema>
export type Species = z.infer<typeof speciesSchema>
export type CharacterClass = z.infer<typeof classSchema>
