import { MAX_COINS, type Character } from '../characters/schema'
import type { Play } from '../core/play'
import { listed } from '../core/text'
import { Refusal } from '../dice/refusal'
import { COIN_NAMES, COINS, describeCoins, sharesOf, type Coins } from './money'

export function earn({ name, coins }: Character, gained: Coins): void {
  for (const coin of COINS) {
    coins[coin] += gained[coin]
    if (coins[coin] > MAX_COINS) throw new Refusal(`${name} cannot hold more than 999,999,999 ${COIN_NAMES[coin]}.`)
  }
}

export function splitLoot(game: Play, takers: Character[], loot: Coins): void {
  if (!takers.length) throw new Refusal('There is nobody to share it.')
  sharesOf(loot, takers.length).forEach((share, place) => earn(takers[place] as Character, share))
  game.log?.(`Loot for ${listed(takers.map(({ name }) => name))}: ${describeCoins(loot)}`)
}
