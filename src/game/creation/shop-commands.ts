import { z } from 'zod'
import { giveGear, receive } from '../characters/belongings'
import { characterOf } from '../characters/party'
import { MAX_COINS, type Character } from '../characters/schema'
import { commandsFor } from '../core/command-schema'
import { need } from '../core/play'
import { idSchema } from '../core/value-schema'
import { Refusal } from '../dice/refusal'
import { roll } from '../dice/roll'
import { stepDie } from '../dice/usage'
import { PACK_PRICE } from '../library/creation/terms'
import { earn } from './earnings'
import type { CreationGame } from './game'
import { coinsFor, describeCoins, markupOn, pay, QIRGAL_IN } from './money'
import { unpack } from './outfit'

const command = commandsFor<CreationGame>()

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

export const shopCommands = {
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
}
