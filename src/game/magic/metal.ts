import type { Character } from '../characters/schema'
import { removeWhere } from '../core/play'
import { listed } from '../core/text'
import { Refusal } from '../dice/refusal'
import type { Item } from '../items/schema'
import type { MagicGame } from './spellbook'

/** About two ounces. */
const SAFE_COINS = 20
const COINS = ['kaitars', 'hlash', 'qirgal'] as const

const isBaseMetal = ({ material, bonus, magic, quantity }: Item): boolean =>
  material === 'steel' && !bonus && !magic && quantity > 0

const coinsOf = ({ coins, foreignCoin }: Character): number =>
  COINS.reduce((sum, coin) => sum + coins[coin], foreignCoin)

/** What would make a spell burn its caster, in words. Empty if it is safe. */
export function metalOn(character: Character): string {
  const coins = coinsOf(character)
  const steel = character.items.filter(isBaseMetal).map(({ name }) => name.toLowerCase())
  return listed([...(coins > SAFE_COINS ? [`${coins} coins`] : []), ...steel])
}

export function handOverMetal(game: MagicGame, from: Character, to: Character): void {
  if (from.id === to.id) throw new Refusal('Someone else must carry it.')
  game.log?.(`${from.name} hands ${metalOn(from) || 'nothing'} to ${to.name}`)
  if (coinsOf(from) > SAFE_COINS) {
    for (const coin of COINS) {
      to.coins[coin] += from.coins[coin]
      from.coins[coin] = 0
    }
    to.foreignCoin += from.foreignCoin
    from.foreignCoin = 0
  }
  for (const { inUse, ...item } of from.items.filter(isBaseMetal)) to.items.push(item)
  removeWhere(from.items, isBaseMetal)
}
