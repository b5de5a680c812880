import { z } from 'zod'
import { isRollable } from '../dice/notation'
import { DIE_CHAIN } from '../dice/usage'
import { ATTRIBUTES, HARMS, RANGES } from './terms'

// `constructor` is the one inherited key that fits the pattern; as an id it would find something in any collection.
export const idSchema = z.string().regex(/^(?!constructor$)[a-z][a-z0-9-]{0,79}$/, 'is not an id')
export const nameSchema = z.string().trim().min(1, 'cannot be empty').max(120)
export const noteSchema = z.string().max(10_000)
export const notationSchema = z.string().max(100).refine(isRollable, 'is not a dice roll')
export const amountSchema = z.int().min(0).max(99_999)
export const dieSchema = z.int().refine((die) => DIE_CHAIN.some((size) => size === die), 'is not a die size')
/** A die on the usage chain, or 0 for none left. */
export const spendableDieSchema = z.union([z.literal(0), dieSchema])
export const attributeSchema = z.enum(ATTRIBUTES)
export const rangeSchema = z.enum(RANGES)
export const harmSchema = z.enum(HARMS)
export const edgeSchema = z.enum(['advantage', 'disadvantage'])
/** Saved as `true` or not at all. */
export const flagSchema = z.literal(true).optional()
/** A command's word on a flag: on, off, or as it is. */
export const switchSchema = z.boolean().optional()

export const collectionOf = <Entry extends z.ZodType>(entry: Entry) => z.record(idSchema, entry).prefault({})
