import { z } from 'zod'
import { characterOf, party } from '../characters/party'
import { MAX_COINS } from '../characters/schema'
import { commandsFor } from '../core/command-schema'
import { idSchema } from '../core/value-schema'
import { Refusal } from '../dice/refusal'
import type { CreationGame } from './game'
import { COINS, coinsFor, describeCoins, pay, QIRGAL_IN, worthOf } from './money'
import { earn, splitLoot } from './earnings'

const command = commandsFor<CreationGame>()
const count = z.int().min(0).max(MAX_COINS)
const someCoins = { kaitars: count.default(0), hlash: count.default(0), qirgal: count.default(0) }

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
      if (!worthOf(loot)) throw new Refusal('Say how many coins.')
      splitLoot(game, takers, loot)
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
}
