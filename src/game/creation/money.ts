import type { Character } from '../characters/schema'
import { listed } from '../core/text'
import { Refusal } from '../dice/refusal'
import { withCommas } from '../library/creation/describe'
import type { Gear } from '../library/gear-schema'
import type { Book } from '../library/schema'
import { originOf } from './draft'

export type Coins = Character['coins']

/** Largest first. */
export const COINS = ['kaitars', 'hlash', 'qirgal'] as const
export const COIN_NAMES: Record<keyof Coins, string> = { kaitars: 'káitars', hlash: 'hlásh', qirgal: 'qirgál' }
export const QIRGAL_IN: Coins = { kaitars: 400, hlash: 20, qirgal: 1 }

/** In qirgál. */
export const worthOf = (coins: Coins): number => COINS.reduce((sum, coin) => sum + coins[coin] * QIRGAL_IN[coin], 0)

/** The fewest coins that make up so many qirgál. */
export const coinsFor = (qirgal: number): Coins => ({
  kaitars: Math.floor(qirgal / QIRGAL_IN.kaitars),
  hlash: Math.floor((qirgal % QIRGAL_IN.kaitars) / QIRGAL_IN.hlash),
  qirgal: qirgal % QIRGAL_IN.hlash,
})

export function describeCoins(coins: Coins): string {
  const amounts = COINS.filter((coin) => coins[coin]).map((coin) => `${withCommas(coins[coin])} ${COIN_NAMES[coin]}`)
  return listed(amounts).replace(/^1 káitars/, '1 káitar') || 'nothing'
}

/** Pays with the largest coins that do not overpay, then breaks one for change if it must. */
export function pay({ name, coins, foreignCoin }: Character, qirgal: number): void {
  if (qirgal > worthOf(coins))
    throw new Refusal(
      `That costs ${describeCoins(coinsFor(qirgal))}, and ${name} has ${describeCoins(coins)}.` +
        (foreignCoin ? ' Foreign coin must be changed first.' : ''),
    )
  let owed = qirgal
  for (const coin of COINS) {
    const spent = Math.min(coins[coin], Math.floor(owed / QIRGAL_IN[coin]))
    coins[coin] -= spent
    owed -= spent * QIRGAL_IN[coin]
  }
  const broken = owed > 0 && [...COINS].reverse().find((coin) => coins[coin])
  if (!broken) return
  coins[broken]--
  const change = coinsFor(QIRGAL_IN[broken] - owed)
  for (const coin of COINS) coins[coin] += change[coin]
}

/** Coins that do not go round are changed for smaller ones. The last few qirgál go to the first in line. */
export function sharesOf(loot: Coins, ways: number): Coins[] {
  const share = { kaitars: 0, hlash: 0, qirgal: 0 }
  let over = 0
  for (const coin of COINS) {
    const count = loot[coin] + over / QIRGAL_IN[coin]
    share[coin] = Math.floor(count / ways)
    over = (count % ways) * QIRGAL_IN[coin]
  }
  return Array.from({ length: ways }, (_, place) => ({ ...share, qirgal: share.qirgal + Number(place < over) }))
}

/** Armour for an unusual body is made to measure. */
export const markupOn = (book: Book, buyer: Character, gear: Gear | undefined): number =>
  (gear?.armourDie && originOf(book, buyer)?.armourCost) || 1
