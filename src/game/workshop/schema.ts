import { z } from 'zod'
import { adventureFileSchema } from '../adventures/schema'
import { creatureSchema } from '../library/creature-schema'
import { magicItemSchema, spellSchema } from '../library/magic/schema'
import { tableSchema } from '../tables/schema'
import { SHELVES, type Shelf } from './shelves'

export const shelfSchema = z.enum(SHELVES)

export const ENTRY_SCHEMAS = {
  creatures: creatureSchema,
  tables: tableSchema,
  spells: spellSchema,
  magicItems: magicItemSchema,
} satisfies Record<Shelf, z.ZodType>

export const bundleShape = {
  creatures: z.array(creatureSchema).default([]),
  tables: z.array(tableSchema).default([]),
  spells: z.array(spellSchema).default([]),
  magicItems: z.array(magicItemSchema).default([]),
}

export const packedAdventureSchema = adventureFileSchema.extend({ workshop: z.strictObject(bundleShape).optional() })
export type PackedAdventure = z.infer<typeof packedAdventureSchema>
