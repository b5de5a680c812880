import { z } from 'zod'
import { castingSchema, causeSchema, reasonsSchema, saveEffectSchema, testEffectSchema } from './effect-schema'
import { flagSchema, idSchema } from './value-schema'

const prompt = <Kind extends string, Shape extends z.ZodRawShape>(kind: Kind, shape: Shape) =>
  z.object({ id: idSchema, kind: z.literal(kind), ...shape })

/** One attack by one foe: `attack` is its place in the creature's list. */
const blowSchema = z.object({ foeId: idSchema, attack: z.int().min(0), critical: flagSchema })

export const scrollShape = { characterId: idSchema, spellId: idSchema, name: z.string(), days: z.int() }

export const activitySchema = z.enum(['wait', 'travel', 'rest', 'sleep', 'ride'])

/** "Needs you", as saved. What each kind says and does is declared beside its rules. */
export const promptSchema = z.discriminatedUnion('kind', [
  prompt('notice', { title: z.string(), detail: z.string(), fightId: idSchema.optional() }),
  prompt('usage', { title: z.string(), items: z.array(z.object({ characterId: idSchema, itemId: idSchema })) }),
  prompt('dark', { characterId: idSchema, itemId: idSchema }),
  prompt('hit-die', { characterId: idSchema }),
  prompt('out-of-action', { characterId: idSchema }),
  prompt('crippled', { characterId: idSchema }),
  prompt('surprise', { fightId: idSchema }),
  prompt('initiative', { fightId: idSchema }),
  prompt('armour', { fightId: idSchema }),
  prompt('defence', { characterId: idSchema, blows: z.array(blowSchema) }),
  prompt('cost', { characterId: idSchema, blow: blowSchema }),
  prompt('reprieve', { characterId: idSchema, blowId: idSchema, waiting: z.array(blowSchema) }),
  prompt('save', {
    bodyId: idSchema,
    save: saveEffectSchema,
    cause: causeSchema,
    /** The die is cast, and the player has a choice left. */
    stage: z.enum(['failed', 'cost']).optional(),
  }),
  prompt('test', {
    characterId: idSchema,
    test: testEffectSchema,
    targetIds: z.array(idSchema),
    cause: causeSchema,
    reasons: reasonsSchema.optional(),
    /** The die has failed, and Luck could still save it. */
    failed: z.enum(['fail', 'fumble']).optional(),
  }),
  prompt('metal', { casting: castingSchema }),
  prompt('keep-spell', {
    characterId: idSchema,
    spellId: idSchema,
    name: z.string(),
    level: z.int(),
    again: flagSchema,
    failed: flagSchema,
  }),
  prompt('memorise', { characterId: idSchema, names: z.array(z.string()) }),
  prompt('scroll', scrollShape),
  prompt('retest', { characterId: idSchema, conditionId: idSchema }),
  prompt('removal', { characterId: idSchema, conditionId: idSchema }),
  prompt('control', { characterId: idSchema, groupId: idSchema }),
  prompt('parry', { characterId: idSchema, blow: blowSchema }),
  prompt('break', { characterId: idSchema, foeId: idSchema }),
  prompt('advance', { groupId: idSchema }),
  prompt('arrival', { encounterId: idSchema }),
  prompt('theft', { characterId: idSchema, thief: z.string() }),
  prompt('morale', { fightId: idSchema, groupId: idSchema.optional(), why: z.string() }),
  prompt('rout', { fightId: idSchema, groupId: idSchema.optional(), reaction: z.string() }),
  prompt('flight', { groupId: idSchema, foeId: idSchema.optional(), why: z.string() }),
  prompt('rally', { groupId: idSchema }),
  prompt('risen', { fightId: idSchema, name: z.string() }),
  prompt('interrupted', { activity: activitySchema, until: z.int(), rollsItself: flagSchema }),
])

/** With none of these, the prompt rolls itself or takes its first choice. */
export const answerSchema = z.object({
  choice: z.string().optional(),
  numbers: z.array(z.int()).max(1000).optional(),
  picked: z.array(z.string()).optional(),
})

export type Prompt = z.infer<typeof promptSchema>
export type Answer = z.infer<typeof answerSchema>
export type Blow = z.infer<typeof blowSchema>
export type Activity = z.infer<typeof activitySchema>
