import { z } from 'zod'
import { giveGear, itemOf, receive } from '../characters/commands'
import { characterOf, party } from '../characters/party'
import { MAX_COINS, type Character } from '../characters/schema'
import { commandsFor } from '../core/command-schema'
import { need, removeWhere } from '../core/play'
import { listed } from '../core/text'
import { idSchema } from '../core/value-schema'
import { Refusal } from '../dice/refusal'
import { roll } from '../dice/roll'
import { stepDie } from '../dice/usage'
import { itemName } from '../items/items'
import { PACK_PRICE } from '../library/creation/terms'
import type { CreationGame } from './game'
import {
  COIN_NAMES,
  COINS,
  coinsFor,
  describeCoins,
  markupOn,
  pay,
  QIRGAL_IN,
  sharesOf,
  worthOf,
  type Coins,
} from './money'
import { unpack } from './outfit'

const command = commandsFor<CreationGame>()
const count = z.int().min(0).max(MAX_COINS)
const someCoins = { kaitars: count.default(0), hlash: count.default(0), qirgal: count.default(0) }
const itemIds = { characterId: idSchema, itemId: idSchema }

function earn({ name, coins }: Character, gained: Coins): void {
  for (const coin of COINS) {
    coins[coin] += gained[coin]
    if (coins[coin] > MAX_COINS) throw new Refusal(`${name} cannot hold more than 999,999,999 ${COIN_NAMES[coin]}.`)
  }
}

function charge(game: CreationGame, buyer: Character, kaitars: number, what: string): void {
  const qirgal = Math.round(kaitars * QIRGAL_IN.kaitars)
  pay(buyer, qirgal)
  game.log?.(`${buyer.name} pays ${describeCoins(coinsFor(qirgal))}: ${what}`)
}

function recharge({ book }: CreationGame, owner: Character, gearId: string): void {
  const { name, usage: fresh } = need(book.gear, gearId, 'piece of gear')
  const item = owner.items.find(({ gearId: id, usage }) => id === gearId && usage && usage.die < (fresh?.full ?? 0))
  if (!item?.usage) throw new Refusal(`${owner.name} carries no ${name.toLowerCase()} that needs it.`)
  item.usage.die = stepDie(item.usage.die, 1)
  item.quantity ||= 1
}

export const purseCommands = {
  'coins.set': command(
    'Count a purse',
    { id: idSchema, coins: z.partialRecord(z.enum(COINS), count).default({}), foreignCoin: count.optional() },
    ({ state }, { id, coins, foreignCoin }) => {
      const character = characterOf(state, id)
      Object.assign(character.coins, coins)
      character.foreignCoin = foreignCoin ?? character.foreignCoin
    },
  ),

  /** With nobody to take them, they are spent. */
  'coins.give': command(
    'Hand over coins',
    { id: idSchema, to: idSchema.optional(), ...someCoins },
    (game, { id, to, ...coins }) => {
      const giver = characterOf(game.state, id)
      const taker = to ? characterOf(game.state, to) : undefined
      if (!worthOf(coins)) throw new Refusal('Say how many coins.')
      if (COINS.every((coin) => giver.coins[coin] >= coins[coin]))
        for (const coin of COINS) giver.coins[coin] -= coins[coin]
      else pay(giver, worthOf(coins))
      if (taker) earn(taker, coins)
      game.log?.(`${giver.name} ${taker ? `hands ${taker.name}` : 'spends'} ${describeCoins(coins)}`)
    },
  ),

  'coins.split': command(
    'Split loot',
    { ids: z.array(idSchema).max(99).optional(), ...someCoins },
    (game, { ids, ...loot }) => {
      const takers = ids ? [...new Set(ids)].map((id) => characterOf(game.state, id)) : party(game.state)
      if (!takers.length) throw new Refusal('There is nobody to share it.')
      if (!worthOf(loot)) throw new Refusal('Say how many coins.')
      sharesOf(loot, takers.length).forEach((share, place) => earn(takers[place] as Character, share))
      game.log?.(`Loot for ${listed(takers.map(({ name }) => name))}: ${describeCoins(loot)}`)
    },
  ),

  /** `fee` is the changer's cut, in the hundred. */
  'coins.change': command(
    'Change foreign coin',
    { id: idSchema, fee: z.int().min(0).max(100) },
    (game, { id, fee }) => {
      const character = characterOf(game.state, id)
      const coins = coinsFor((character.foreignCoin * QIRGAL_IN.kaitars * (100 - fee)) / 100)
      earn(character, coins)
      character.foreignCoin = 0
      game.log?.(`${character.name} changes foreign coin for ${describeCoins(coins)}`)
    },
  ),

  /** `kaitars` is a price haggled for, in place of the list's. */
  'shop.buy': command(
    'Buy',
    {
      id: idSchema,
      priceId: idSchema,
      gearId: idSchema.optional(),
      kaitars: z.number().min(0).max(MAX_COINS).optional(),
    },
    (game, { id, priceId, gearId, kaitars }) => {
      const buyer = characterOf(game.state, id)
      const price = need(game.book.prices, priceId, 'line of the price list')
      if (gearId && !price.gear.includes(gearId)) throw new Refusal('That is not sold at this price.')
      const gear = game.book.gear[gearId ?? price.gear[0] ?? '']
      if (price.recharges) recharge(game, buyer, price.recharges)
      else if (gear) giveGear(game, buyer, gear.id)
      else
        buyer.stored.push({
          id: game.newId(),
          name: price.name,
          load: 0,
          quantity: 1,
          ...(price.note && { note: price.note }),
        })
      const cost = kaitars ?? roll(game.dice, price.cost) * markupOn(game.book, buyer, gear)
      charge(game, buyer, cost, gear?.name ?? price.name)
    },
  ),

  'shop.buyPack': command(
    'Buy a pack',
    { id: idSchema, packId: idSchema, kaitars: z.number().min(0).max(MAX_COINS).default(PACK_PRICE) },
    (game, { id, packId, kaitars }) => {
      const buyer = characterOf(game.state, id)
      const pack = need(game.book.packs, packId, 'pack')
      charge(game, buyer, kaitars, pack.name)
      for (const { item } of unpack(game, buyer, pack)) receive(buyer, item)
      const coins = coinsFor(roll(game.dice, pack.kaitars ?? '0') * QIRGAL_IN.kaitars)
      earn(buyer, coins)
      game.log?.(`The ${pack.name} holds ${describeCoins(coins)}`)
    },
  ),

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
