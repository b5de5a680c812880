import { z } from 'zod'
import { effectsSchema, summonedSchema } from '../../core/effect-schema'
import { TIME_UNITS } from '../../core/time'
import {
  attributeSchema,
  collectionOf,
  dieSchema,
  edgeSchema,
  flagSchema,
  idSchema,
  nameSchema,
  notationSchema,
  noteSchema,
  rangeSchema,
} from '../../core/value-schema'
import { hdSchema } from '../creature-schema'
import { gearSchema } from '../gear-schema'
import { keyed } from '../keyed-schema'
import { useSchema } from '../people-schema'
import { ITEM_KINDS, SPELL_TYPES } from './entries'

/** Creature types, habitats, creatures, species or `large`. */
const kindsSchema = z.array(idSchema).optional()

/** One way to cast a spell or use an item. */
const modeSchema = z.strictObject({
  /** Needed only where there is a choice. */
  name: nameSchema.optional(),
  /** From this caster level, in place of any other mode of the same name. */
  fromLevel: z.int().min(1).optional(),
  range: rangeSchema.optional(),
  /** Whom it is for. `friends` includes the caster, and `fallen` is for the dead. */
  targets: z.enum(['caster', 'friends', 'foes', 'fallen']).default('caster'),
  /** The most that it reaches; all who are chosen, if absent. */
  count: notationSchema.optional(),
  /** In place of `count`: so many of each size, weakest band first. */
  bands: z.array(z.strictObject({ upToHd: hdSchema, count: notationSchema })).optional(),
  /** It reaches the weakest first, until so many HD are used up. */
  totalHd: notationSchema.optional(),
  maxHd: hdSchema.optional(),
  only: kindsSchema,
  spares: kindsSchema,
  /** The caster's. When a foe casts, the victim saves instead. */
  test: z
    .strictObject({
      attribute: attributeSchema,
      edge: edgeSchema.optional(),
      advantageAgainst: kindsSchema,
      /** Weaker targets are affected with no test. */
      fromHd: hdSchema.optional(),
    })
    .optional(),
  /** No save, even when a foe casts it. */
  unerring: flagSchema,
  /** Given to each condition among the effects that has no time of its own. With none, it is timed on the caster. */
  duration: z.strictObject({ count: notationSchema, unit: z.enum(TIME_UNITS), perLevel: flagSchema }).optional(),
  effects: effectsSchema.default([]),
  /** When the test fails. */
  onFail: effectsSchema.optional(),
  /** A failed test halves the damage and the time. */
  halfOnFail: flagSchema,
  onCritical: effectsSchema.optional(),
  /** For every target after the first, in place of `effects`. */
  splash: effectsSchema.optional(),
  /** Damage is rolled once for every so many levels. `shared` deals those rolls out among the targets. */
  scaling: z.strictObject({ everyLevels: z.int().min(1), roundUp: flagSchema, shared: flagSchema }).optional(),
  summons: summonedSchema
    .extend({
      count: notationSchema,
      /** Which of the two is multiplied by the caster's level. */
      perLevel: z.enum(['count', 'hd']).optional(),
    })
    .optional(),
  /** What follows from an earlier use, so it costs nothing. */
  free: flagSchema,
})

const entryShape = {
  id: idSchema,
  name: nameSchema,
  aliases: z.array(nameSchema).default([]),
  description: noteSchema.default(''),
}

const workingShape = {
  modes: z.array(modeSchema).default([]),
  /** What is left to the referee, and why no rule can run it. */
  judgement: noteSchema.optional(),
  /** What the book leaves out and this entry assumes. */
  houseRule: noteSchema.optional(),
  notes: noteSchema.optional(),
  /** Deleted while in use: it still resolves by id, and is offered nowhere. */
  archived: flagSchema,
}

export const spellSchema = z.strictObject({
  ...entryShape,
  level: z.int().min(0).max(3),
  /** An untyped spell plays as a ritual. */
  type: z.enum(SPELL_TYPES).default('ritual'),
  /** Deities, and `shaman`. Open to all, if empty. */
  temples: z.array(idSchema).default([]),
  weekly: flagSchema,
  /** Whoever knows it can write scrolls. */
  inscribes: flagSchema,
  ...workingShape,
})

export const magicItemSchema = z.strictObject({
  ...entryShape,
  kind: z.enum(ITEM_KINDS),
  /** Its name among the players until it is identified. */
  looks: nameSchema.optional(),
  /** `rolled` finds its usage die on first use, unless `die` states one. `once` is destroyed by use. */
  charges: z.enum(['rolled', 'once', 'none']).default('rolled'),
  die: dieSchema.optional(),
  rechargeable: flagSchema,
  /** It can recharge others. */
  recharges: flagSchema,
  /** Once found, it leaves the treasure list. */
  unique: flagSchema,
  load: z.int().min(0).max(99).default(0),
  /** Spells, magic items and `acid` that cannot touch whoever carries it. */
  wards: z.array(idSchema).optional(),
  weapon: gearSchema.shape.weapon,
  bonus: z.int().min(1).max(9).optional(),
  damageBonus: z.int().min(1).max(99).optional(),
  ...workingShape,
})

/** What this part adds to the rulebook. */
export const magicBookShape = {
  spells: keyed(spellSchema),
  magicItems: keyed(magicItemSchema),
  /** What ordinary gear of these ids lets its owner do. */
  charms: keyed(useSchema.extend({ id: idSchema })),
}

/** What it adds to a campaign's own entries. */
export const ownMagicShape = { spells: collectionOf(spellSchema), magicItems: collectionOf(magicItemSchema) }

export type Mode = z.infer<typeof modeSchema>
export type Spell = z.infer<typeof spellSchema>
export type MagicItem = z.infer<typeof magicItemSchema>
