import { z } from 'zod'
import { effectsSchema } from '../core/effect-schema'
import { HABITATS, RANGES } from '../core/terms'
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
} from '../core/value-schema'
import { CREATURE_TYPES, UNKNOWN_EMBLEM } from './terms'

export const hdSchema = z.int().min(1).max(100)

const attackSchema = z.strictObject({
  name: nameSchema,
  /** One, if absent. Each calls for a defence. */
  count: z.union([z.int().min(1).max(100), z.enum(['hd', 'hd+1'])]).optional(),
  /** By HD, if absent. `0` has only its effects. */
  damage: notationSchema.optional(),
  damageEdge: edgeSchema.optional(),
  /** The edge that the defender rolls at. */
  defenceEdge: edgeSchema.optional(),
  /** Defended with DEX, and used unbidden only from beyond Nearby. */
  ranged: flagSchema,
  /** Outside the usual routine; used only when the referee picks it. */
  alternative: flagSchema,
  /** Its blows go round the party instead of all at one target. */
  spread: flagSchema,
  /** A steel weapon of this size, which may break chlén hide. */
  steel: z.enum(['small', 'one-handed', 'two-handed']).optional(),
  /** Not made again for as long as the attacker holds someone. */
  clings: flagSchema,
  /** Not repeated on someone whom the attacker already holds. */
  onHit: effectsSchema.optional(),
  /** Only when the blow costs HP. */
  onWound: effectsSchema.optional(),
  /** When every one of `count` hits the same target. */
  onAllHit: effectsSchema.optional(),
})

const ability = <Kind extends string, Shape extends z.ZodRawShape>(kind: Kind, shape: Shape) =>
  z.strictObject({
    kind: z.literal(kind),
    /** A few words for a chip. */
    name: nameSchema,
    text: noteSchema,
    ...shape,
  })

const abilitySchema = z.discriminatedUnion('kind', [
  /** Describes what `attacks`, `armourDie` or another field already runs. */
  ability('summary', {}),
  /** Used in place of attacks, on `targets` victims or on itself. `daily` is a usage die that returns at dawn. */
  ability('action', {
    targets: z.union([z.literal('self'), notationSchema]),
    effects: effectsSchema,
    daily: dieSchema.optional(),
    /** Only for the victim of another of its powers, so the simulation leaves it alone. */
    afterAnother: flagSchema,
    /** Finds no victim in a party that is avoiding its gaze. */
    eyeContact: flagSchema,
  }),
  /** A character of this species or class may test to command `targets` of them. `who` names any further need. */
  ability('control', {
    species: idSchema.optional(),
    class: idSchema.optional(),
    who: nameSchema.optional(),
    attribute: attributeSchema,
    targets: notationSchema,
    rounds: z.int().min(1),
  }),
  /** Happens once to each character, when the creature is first shown, or first within a range. */
  ability('presence', { when: z.enum(['seen', ...RANGES]), effects: effectsSchema }),
  /** Happens to a character who hits it in melee. */
  ability('contact', { effects: effectsSchema }),
  ability('resistance', { to: harmSchema, takes: z.enum(['none', 'half', 'double']) }),
  /** Rises whole, so long after falling. `stoppedBy` labels the remedy; `fire` means that a burning blow is one. */
  ability('regeneration', { rounds: z.int().min(1), stoppedBy: nameSchema, fire: flagSchema }),
  /** Those it kills rise as its kind. */
  ability('contagion', { rounds: z.int().min(1) }),
  /** Its Disadvantage by day, above ground, is the party's Advantage. */
  ability('daylight', {}),
  /** The party attacks it at Disadvantage while the referee has this switched on. */
  ability('gaze', {}),
  /** Disadvantage on the INT test against surprise. */
  ability('ambush', {}),
  ability('unsurprisable', {}),
  /** Spawns hidden, as invisible creatures and shape-changers do, unless one of `seenBy`'s species is there to warn. */
  ability('unseen', { seenBy: idSchema.optional() }),
  /** `with-kin` is fearless while another of its kind stands; `skittish` is routed with Advantage. */
  ability('morale', { nerve: z.enum(['fearless', 'with-kin', 'skittish']) }),
  /** `amount` is the HP of one hit, or the lead in numbers that it needs in order to stay. */
  ability('breaks', {
    when: z.enum(['outnumbered', 'short-of-lead', 'hit-for', 'fire', 'species', 'confronted']),
    amount: z.int().min(1).optional(),
    species: idSchema.optional(),
    /** Stays if it has surprised the party. */
    unlessSurprise: flagSchema,
    response: z.enum(['morale', 'flee']),
  }),
  /** Overrides the reaction roll on an encounter card. */
  ability('temper', {}),
  /** Káitars for each body. */
  ability('carcass', { part: nameSchema, worth: notationSchema }),
  /** Pure judgement. One for the `encounter` is on its card as well as in its fight. `why` says why no rule can run it. */
  ability('reminder', { when: z.enum(['encounter', 'fight', 'felled']), why: noteSchema }),
])

export const creatureSchema = z.strictObject({
  id: idSchema,
  name: nameSchema,
  aliases: z.array(nameSchema).default([]),
  pronunciation: nameSchema.optional(),
  type: z.enum(CREATURE_TYPES),
  /** An icon's name at game-icons.net. */
  emblem: idSchema.default(UNKNOWN_EMBLEM),
  description: noteSchema.default(''),
  habitats: z.array(z.enum(HABITATS)).default([]),
  /** One value, or three for small, medium and large. */
  hd: z.union([z.tuple([hdSchema]), z.tuple([hdSchema, hdSchema, hdSchema])]),
  /** Printed as `3+`: it has levels, and never fewer. */
  hdIsMinimum: flagSchema,
  /** Rolled once for a group met at random. */
  hdDice: notationSchema.optional(),
  hpDie: dieSchema.default(8),
  fixedHp: z.int().min(1).optional(),
  /** Replaces the armour die that its HD gives. */
  armourDie: dieSchema.optional(),
  /** How many are met; by HD, if absent. */
  number: notationSchema.optional(),
  /** Over human size. */
  large: flagSchema,
  attacks: z
    .array(attackSchema)
    .min(1)
    .default([{ name: 'Attack' }]),
  abilities: z.array(abilitySchema).default([]),
  /** What the book leaves out and this entry assumes. */
  houseRule: noteSchema.optional(),
  notes: noteSchema.optional(),
  /** Deleted while in use: it still resolves by id, and is offered nowhere. */
  archived: flagSchema,
})

export type Creature = z.infer<typeof creatureSchema>
export type Attack = z.infer<typeof attackSchema>
export type Ability = z.infer<typeof abilitySchema>
