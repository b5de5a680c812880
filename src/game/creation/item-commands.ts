import { z } from 'zod'
import { itemOf, receive } from '../characters/belongings'
import { characterOf } from '../characters/party'
import { commandsFor } from '../core/command-schema'
import { removeWhere } from '../core/play'
import { idSchema } from '../core/value-schema'
import { Refusal } from '../dice/refusal'
import { itemName } from '../items/items'
import type { CreationGame } from './game'

const command = commandsFor<CreationGame>()
const itemIds = { characterId: idSchema, itemId: idSchema }

export const itemCommands = {
  /** A bundle can be divided, and then the one in use stays with the giver. */
  'item.give': command(
    'Hand over an item',
    { ...itemIds, to: idSchema, quantity: z.int().min(1).optional() },
    (game, { to, quantity, ...ids }) => {
      const { character, item } = itemOf(game.state, ids)
      const taker = characterOf(game.state, to)
      if (taker.id === character.id) throw new Refusal(`${taker.name} has it already.`)
      if (quantity && quantity > item.quantity) throw new Refusal(`${character.name} has only ${item.quantity}.`)
      const { inUse, ...unused } = item
      if (quantity && quantity < item.quantity) {
        item.quantity -= quantity
        const usage = item.usage && { usage: { ...item.usage, die: item.usage.full } }
        receive(taker, { ...unused, ...usage, id: game.newId(), quantity })
      } else {
        removeWhere(character.items, ({ id }) => id === item.id)
        receive(taker, inUse && item.usage?.supply === 'light' ? item : unused)
        for (const { event } of Object.values(game.state.timers))
          if (event.kind === 'light-dies' && event.itemId === item.id) event.characterId = taker.id
      }
      game.log?.(`${character.name} hands ${taker.name}: ${itemName(item)}`)
    },
  ),

  'item.store': command('Store an item', itemIds, ({ state }, ids) => {
    const { character, item } = itemOf(state, ids)
    removeWhere(character.items, ({ id }) => id === item.id)
    delete item.inUse
    character.stored.push(item)
  }),

  'item.fetch': command('Carry a stored item', itemIds, ({ state }, { characterId, itemId }) => {
    const character = characterOf(state, characterId)
    const item = character.stored.find(({ id }) => id === itemId)
    if (!item) throw new Refusal('That item is no longer there.')
    removeWhere(character.stored, ({ id }) => id === itemId)
    receive(character, item)
  }),
}
