import { z } from 'zod'
import { partyStateSchema } from '../characters/schema'
import { promptSchema } from '../core/prompt-schema'
import { bodySchema } from '../core/schema'
import {
  amountSchema,
  collectionOf,
  flagSchema,
  idSchema,
  nameSchema,
  rangeSchema,
  spendableDieSchema,
} from '../core/value-schema'
import { creatureSchema, hdSchema } from '../library/creature-schema'

/** One creature in a fight, on either side. */
const foeSchema = bodySchema.extend({
  groupId: idSchema,
  /** Given when it is first shown, and kept. */
  letter: z.string().optional(),
  hidden: flagSchema,
  fled: flagSchema,
  /** The character whom it attacks. */
  facing: idSchema.optional(),
  /** Burned or otherwise kept from rising. */
  laidToRest: flagSchema,
  harvested: flagSchema,
  /** Fell or fled before the party retreated, so it does not count towards morale when they come back. */
  lostEarlier: flagSchema,
})

export const groupSchema = z.object({
  id: idSchema,
  fightId: idSchema,
  /** A copy, so that fighting never alters the bestiary. */
  creature: creatureSchema,
  hd: hdSchema,
  foeIds: z.array(idSchema),
  range: rangeSchema,
  alias: nameSchema.optional(),
  ally: flagSchema,
  dormant: flagSchema,
  leader: flagSchema,
  /** Armed with steel, whatever its entry says. */
  steel: flagSchema,
  /** The party is avoiding its gaze. */
  averted: flagSchema,
  /** Triggers that happen once and have. */
  spent: z.array(z.string()).default([]),
  /** What is left today of each usage die, by the ability's name and the foe that has it. */
  dailyDice: z.array(z.object({ name: z.string(), foeId: idSchema.optional(), die: spendableDieSchema })).default([]),
})

const fightSchema = z.object({
  id: idSchema,
  name: nameSchema,
  /** 0 until surprise and initiative are settled. */
  round: amountSchema,
  /** The side that has, or had, a free Round. */
  surprise: z.enum(['party', 'foes']).optional(),
  /** Who passed initiative, with the die where it is known. Everyone else goes after the foes. */
  early: z.record(idSchema, z.int()).default({}),
  /** A character's id, `allies` or `foes`. */
  turn: z.string().optional(),
  acted: z.array(z.string()).default([]),
  groupIds: z.array(idSchema).default([]),
  /** Groups chosen for the numbers to roll against, latest first. */
  focus: z.array(idSchema).default([]),
  lettersGiven: amountSchema.default(0),
  /** Triggers that happen once and have. */
  spent: z.array(z.string()).default([]),
  /** Characters who have shot, and so owe an ammunition roll. */
  shooters: z.array(idSchema).default([]),
  /** What was still to be answered when it was parked. */
  shelved: z.array(promptSchema).optional(),
  /** Ended, and kept only while a timer or prompt needs it. */
  over: flagSchema,
})

export const combatStateSchema = partyStateSchema.extend({
  /** The one being fought. Any other that is not over is parked. */
  fightId: idSchema.optional(),
  fights: collectionOf(fightSchema),
  groups: collectionOf(groupSchema),
  foes: collectionOf(foeSchema),
})

export type Foe = z.infer<typeof foeSchema>
export type Group = z.infer<typeof groupSchema>
export type Fight = z.infer<typeof fightSchema>
export type CombatState = z.infer<typeof combatStateSchema>
