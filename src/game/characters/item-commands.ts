import { z } from 'zod'
import { commandsFor } from '../core/command-schema'
import { removeWhere, setFlag } from '../core/play'
import { dieSchema, idSchema, nameSchema, spendableDieSchema, switchSchema } from '../core/value-schema'
import { Refusal } from '../dice/refusal'
import { isUsedUp, putToUse } from '../items/items'
import { SUPPLIES } from '../library/terms'
import { characterOf, type PartyGame } from './party'
import { useItem } from './supplies'

import { giveGear, itemOf } from './belongings'

const command = commandsFor<PartyGame>()
const itemIds = { characterId: idSchema, itemId: idSchema }

export const itemCommands = {
  'item.add': command(
    'Add an item',
    { characterId: idSchema, gearId: idSchema.optional(), name: nameSchema.optional() },
    (game, { characterId, gearId, name }) => {
      const character = characterOf(game.state, characterId)
      if (gearId) giveGear(game, character, gearId)
      else character.items.push({ id: game.newId(), name: name ?? 'Item', load: 1, quantity: 1 })
    },
  ),

  'item.edit': command(
    'Edit an item',
    {
      ...itemIds,
      name: nameSchema.optional(),
      quantity: z.int().min(0).max(9999).optional(),
      load: z.int().min(0).max(99).optional(),
      bonus: z.int().min(0).max(9).optional(),
      usage: z
        .object({ supply: z.enum(SUPPLIES), die: spendableDieSchema, full: dieSchema })
        .nullable()
        .optional(),
      inUse: switchSchema,
      broken: switchSchema,
    },
    (game, { characterId, itemId, bonus, usage, inUse, broken, ...plain }) => {
      const { character, item } = itemOf(game.state, { characterId, itemId })
      Object.assign(item, plain)
      if (bonus) item.bonus = bonus
      else if (bonus === 0) delete item.bonus
      if (usage) item.usage = usage
      else if (usage === null) delete item.usage
      // Restocking either figure of something used up restores the other.
      if (usage?.die && !item.quantity) item.quantity = 1
      if (plain.quantity && item.usage?.die === 0) item.usage.die = item.usage.full
      if (inUse && isUsedUp(item)) throw new Refusal(`${character.name}’s ${item.name.toLowerCase()}: none left.`)
      if (inUse) putToUse(character.items, item)
      else setFlag(item, 'inUse', inUse)
      setFlag(item, 'broken', broken)
    },
  ),

  'item.use': command('Roll a usage die', itemIds, (game, ids) => useItem(game, itemOf(game.state, ids))),

  'item.remove': command('Drop an item', itemIds, (game, ids) => {
    removeWhere(itemOf(game.state, ids).character.items, ({ id }) => id === ids.itemId)
  }),
}
