import { z } from 'zod'
import { castingSchema, causeSchema, conditionRuleSchema, summonedSchema } from './effect-schema'
import { promptSchema, scrollShape } from './prompt-schema'
import { MAX_DEPTH, TERRAINS } from './terms'
import { amountSchema, collectionOf, flagSchema, idSchema } from './value-schema'

const conditionSchema = conditionRuleSchema.extend({
  id: idSchema,
  cause: causeSchema.optional(),
  /** The pool that its own armour has displaced. */
  armourBefore: amountSchema.optional(),
})

/** What characters and foes have in common: something to be hurt. */
export const bodySchema = z.object({
  id: idSchema,
  hp: amountSchema,
  maxHp: amountSchema.min(1),
  /** Points left in the armour pool. */
  armour: amountSchema,
  conditions: z.array(conditionSchema).default([]),
  /** The clock at its death, where the rules saw it. */
  diedAt: z.int().optional(),
})

const timerEventSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('reminder') }),
  z.object({ kind: z.literal('condition-ends'), bodyId: idSchema, conditionId: idSchema }),
  z.object({ kind: z.literal('condition-acts'), bodyId: idSchema, conditionId: idSchema }),
  z.object({ kind: z.literal('foe-rises'), foeId: idSchema }),
  z.object({ kind: z.literal('victim-rises'), characterId: idSchema, groupId: idSchema }),
  z.object({ kind: z.literal('light-dies'), characterId: idSchema, itemId: idSchema }),
  /** Whatever `key` names is spent for as long as this runs. */
  z.object({ kind: z.literal('renewal'), key: z.string() }),
  z.object({ kind: z.literal('spell-cast'), casting: castingSchema }),
  z.object({ kind: z.literal('scroll-written'), scroll: z.object(scrollShape) }),
  /** Summoned outside a fight, they join the next that begins before this runs out. */
  z.object({ kind: z.literal('summons-fade'), summoned: summonedSchema, count: z.int() }),
])

const timerSchema = z.object({
  id: idSchema,
  label: z.string(),
  dueAt: z.int(),
  /** Started during this turn of a fight, so it waits for the same turn of its last Round. */
  afterTurn: z.string().optional(),
  /** Minutes until it comes round again. */
  every: z.int().min(1).optional(),
  /** The party can see for as long as it runs. */
  light: flagSchema,
  event: timerEventSchema,
})

export const houseRulesSchema = z.object({
  armour: z.enum(['per-rest', 'per-fight']).default('per-rest'),
  monsterArmour: z.enum(['capped', 'uncapped']).default('capped'),
  sundering: z.enum(['anyone', 'warriors', 'none']).default('anyone'),
  breakage: z.enum(['first-parry', 'every-parry', 'never']).default('first-parry'),
  checks: z.enum(['by-place', 'turns-only', 'real-time']).default('by-place'),
  healing: z.enum(['daily', 'overnight']).default('daily'),
  levelHp: z.enum(['reroll', 'add-die']).default('reroll'),
  startingGear: z.enum(['kit-and-more', 'kit-or-more']).default('kit-and-more'),
  firstSpells: z.enum(['rolled', 'all-level-0']).default('rolled'),
  daysInWeek: z.int().min(1).max(30).default(7),
  daysInMonth: z.int().min(1).max(100).default(30),
})

/** Some of the rules. It has no defaults, which would put all the others back. */
export const houseRuleChangesSchema = z
  .strictObject(Object.fromEntries(Object.entries(houseRulesSchema.shape).map(([key, rule]) => [key, rule.unwrap()])))
  .partial() as z.ZodType<Partial<HouseRules>, Partial<HouseRules>>

export const placeSchema = z.object({
  terrain: z.enum(TERRAINS).default('clear'),
  depth: z.int().min(1).max(MAX_DEPTH).default(1),
  /** The region's own encounter table, in place of its terrain's. */
  tableId: idSchema.optional(),
  /** No encounter checks. */
  safe: flagSchema,
})

export const coreStateSchema = z.object({
  /** Minutes, which are Rounds, since the midnight that began day 1. */
  clock: z.int().min(0).default(480),
  place: placeSchema.prefault({}),
  houseRules: houseRulesSchema.prefault({}),
  timers: collectionOf(timerSchema),
  prompts: z.array(promptSchema).default([]),
})

export type Body = z.infer<typeof bodySchema>
export type Condition = z.infer<typeof conditionSchema>
export type Timer = z.infer<typeof timerSchema>
export type HouseRules = z.infer<typeof houseRulesSchema>
export type Place = z.infer<typeof placeSchema>
export type CoreState = z.infer<typeof coreStateSchema>
