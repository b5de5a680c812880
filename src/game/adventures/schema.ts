import { z } from 'zod'
import type { CombatState } from '../combat/schema'
import { TERRAINS } from '../core/terms'
import { collectionOf, flagSchema, idSchema, nameSchema, noteSchema } from '../core/value-schema'
import { creatureSchema } from '../library/creature-schema'
import { areaSchema, writtenAreaSchema } from './area-schema'
import { MARKS, MAX_AREAS, MAX_CORNERS, MAX_MAP_SIDE, MAX_SHAPES } from './terms'

export const pictureSchema = z.string().regex(/^[0-9a-f]{64}$/, 'is not a picture')
export const terrainSchema = z.enum(TERRAINS).exclude(['underworld'])

const adventureSchema = z.object({
  id: idSchema,
  name: nameSchema,
  notes: noteSchema.default(''),
  /** The country round it: the party's own when it first arrives, unless the referee has chosen. */
  terrain: terrainSchema.optional(),
  /** Its special foes, which the bestiary does not list. */
  creatures: collectionOf(creatureSchema),
})

/** What an area remembers. */
const visitSchema = z.object({
  enteredAt: z.int().optional(),
  /** By the id of a secret, trap, feature or piece of loot. */
  marks: collectionOf(z.enum(MARKS)),
  /** Stays when the fight is gone, as the sign that its foes have been dealt with. */
  fightId: idSchema.optional(),
  /** Bands that have not been roused. */
  asleep: z.array(idSchema).default([]),
  timerIds: z.array(idSchema).default([]),
  /** Loot as it was rolled: how many, and what each is worth. */
  hauls: collectionOf(z.object({ count: z.int().min(0), worths: z.array(z.int()) })),
  /** The day on which each character was last healed here. */
  healedOn: collectionOf(z.int()),
})

export const sideSchema = z.int().min(1).max(MAX_MAP_SIDE, 'is over the limit of 16,000 pixels for a map')
const coordinateSchema = z.int().min(0).max(MAX_MAP_SIDE)
/** In the picture's own pixels. */
export const pointSchema = z.tuple([coordinateSchema, coordinateSchema])

export const shapeSchema = z.object({
  corners: z.array(pointSchema).min(3).max(MAX_CORNERS, 'are over the limit of 200'),
  /** Puts the fog back. */
  covers: flagSchema,
})

const writtenMapSchema = z.object({
  name: nameSchema,
  picture: pictureSchema,
  width: sideSchema,
  height: sideSchema,
  /** By area. */
  pins: collectionOf(pointSchema),
})

const mapSchema = writtenMapSchema.extend({
  id: idSchema,
  adventureId: idSchema.optional(),
  /** In the order drawn, over a map that starts wholly hidden. */
  shapes: z.array(shapeSchema).max(MAX_SHAPES, 'are over the limit of 2,000 for one map').default([]),
})

const writtenHandoutSchema = z.object({
  title: nameSchema,
  text: noteSchema.default(''),
  picture: pictureSchema.optional(),
})

const handoutSchema = writtenHandoutSchema.extend({ id: idSchema, adventureId: idSchema.optional() })

/** What this subject adds to a campaign. */
export const adventuresShape = {
  adventures: collectionOf(adventureSchema),
  areas: collectionOf(areaSchema),
  /** By area. */
  visits: collectionOf(visitSchema),
  /** Where the party is. */
  areaId: idSchema.optional(),
  maps: collectionOf(mapSchema),
  handouts: collectionOf(handoutSchema),
  /** By creature. */
  creaturePictures: collectionOf(pictureSchema),
}

/** An adventure as it travels between campaigns, with nothing of how it was played. */
export const adventureFileSchema = z.strictObject({
  format: z.literal('petal-adventure', 'is not that of a Petal Screen adventure'),
  version: z.int().min(1).max(1, 'is newer than this Petal Screen can read'),
  name: nameSchema,
  notes: noteSchema.default(''),
  terrain: terrainSchema.optional(),
  areas: z.array(writtenAreaSchema).max(MAX_AREAS, 'are over the limit of 1,000').default([]),
  creatures: z.array(creatureSchema).max(MAX_AREAS).default([]),
  creaturePictures: collectionOf(pictureSchema),
  maps: z.array(writtenMapSchema).max(MAX_AREAS).default([]),
  handouts: z.array(writtenHandoutSchema).max(MAX_AREAS).default([]),
})

export type Adventure = z.infer<typeof adventureSchema>
export type Visit = z.infer<typeof visitSchema>
export type Point = z.infer<typeof pointSchema>
export type Shape = z.infer<typeof shapeSchema>
export type GameMap = z.infer<typeof mapSchema>
export type Handout = z.infer<typeof handoutSchema>
export type AdventureFile = z.infer<typeof adventureFileSchema>
export type AdventureState = CombatState & z.infer<z.ZodObject<typeof adventuresShape>>
