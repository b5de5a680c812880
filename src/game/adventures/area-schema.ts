import { z } from 'zod'
import { MAX_COMBATANTS, MAX_DEPTH, TERRAINS } from '../core/terms'
import {
  amountSchema,
  attributeSchema,
  dieSchema,
  flagSchema,
  idSchema,
  nameSchema,
  notationSchema,
  noteSchema,
  rangeSchema,
} from '../core/value-schema'
import { COINS } from '../creation/money'
import { hdSchema } from '../library/creature-schema'
import { MAX_ENTRIES } from './terms'

const text = noteSchema.default('')
/** The secret to be found, or the feature to be used, before this comes to light. */
const behind = idSchema.optional()

export const entrySchemas = {
  secrets: z.strictObject({ id: idSchema, name: nameSchema.default('Secret'), text, behind }),

  traps: z.strictObject({
    id: idSchema,
    name: nameSchema.default('Trap'),
    text,
    /** Each character who comes to it sets it off on this many in 6. */
    trips: z.int().min(1).max(6).default(6),
    /** Without a test, its victim always suffers. */
    attribute: attributeSchema.optional(),
    damage: notationSchema.optional(),
    /** Passing the test halves the damage instead of avoiding it. */
    halves: flagSchema,
    fells: flagSchema,
    condition: nameSchema.optional(),
  }),

  /** Alternative occupants, of which the terrain picks the first that suits. */
  choices: z.strictObject({
    id: idSchema,
    name: nameSchema.default('Alternative'),
    terrains: z.array(z.enum(TERRAINS)).max(TERRAINS.length).default([]),
  }),

  foes: z.strictObject({
    id: idSchema,
    /** One of the adventure's own creatures, or else of the library. */
    creatureId: idSchema,
    /** Tells it from another band of the same creature, as "young". */
    label: nameSchema.optional(),
    count: notationSchema.default('1'),
    hd: hdSchema.optional(),
    /** For the first of them. Any more are rolled. */
    hp: z.array(amountSchema.min(1)).max(MAX_COMBATANTS).default([]),
    range: rangeSchema.default('nearby'),
    alias: nameSchema.optional(),
    /** What rouses it. Until then it is dormant. */
    wakesWhen: nameSchema.optional(),
    /** The party tests initiative at Disadvantage. */
    quick: flagSchema,
    choiceId: idSchema.optional(),
  }),

  /** Something that the party can do here. */
  features: z.strictObject({
    id: idSchema,
    name: nameSchema.default('Something to do'),
    text,
    /** How many Turns it takes. */
    turns: notationSchema.optional(),
    /** What it sets going, and in how many Turns that comes. */
    timer: nameSchema.optional(),
    timerTurns: notationSchema.default('1'),
    /** Heals one character by a Hit Die, once a day. */
    heals: flagSchema,
    tableIds: z.array(idSchema).max(10).default([]),
  }),

  loot: z.strictObject({
    id: idSchema,
    name: nameSchema.default('Treasure'),
    count: notationSchema.default('1'),
    coin: z.enum(COINS).optional(),
    /** In káitars, rolled for each. */
    worth: notationSchema.optional(),
    gearId: idSchema.optional(),
    magicId: idSchema.optional(),
    bonus: z.int().min(1).max(9).optional(),
    charges: dieSchema.optional(),
    /** Goes with the item onto its bearer's sheet. */
    note: z.string().max(300).default(''),
    /** To be read before anyone picks it up. */
    warning: nameSchema.optional(),
    behind,
  }),

  exits: z.strictObject({ id: idSchema, to: idSchema, name: nameSchema.default('Passage'), behind }),
}

const listOf = <Entry extends z.ZodType>(entry: Entry) => z.array(entry).max(MAX_ENTRIES).default([])

export const keySchema = z.string().trim().min(1, 'cannot be empty').max(8)
export const depthSchema = z.int().min(0).max(MAX_DEPTH)

/** An area as it was written. What has happened there is kept apart, in its visit. */
export const writtenAreaSchema = z.strictObject({
  id: idSchema,
  key: keySchema,
  name: nameSchema,
  /** What the player display calls it. Its own name is the referee's alone. */
  shownAs: nameSchema.optional(),
  /** 0 is above ground. */
  depth: depthSchema.default(1),
  seen: text,
  notes: text,
  secrets: listOf(entrySchemas.secrets),
  traps: listOf(entrySchemas.traps),
  choices: listOf(entrySchemas.choices),
  foes: listOf(entrySchemas.foes),
  features: listOf(entrySchemas.features),
  loot: listOf(entrySchemas.loot),
  exits: listOf(entrySchemas.exits),
})

export const areaSchema = writtenAreaSchema.extend({ adventureId: idSchema })

export type Area = z.infer<typeof areaSchema>
export type Secret = Area['secrets'][number]
export type Trap = Area['traps'][number]
export type Choice = Area['choices'][number]
export type AreaBand = Area['foes'][number]
export type Feature = Area['features'][number]
export type Loot = Area['loot'][number]
export type Exit = Area['exits'][number]
