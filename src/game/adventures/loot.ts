import { listed } from '../core/text'
import { COIN_NAMES } from '../creation/money'
import { parseNotation } from '../dice/notation'
import type { Area, Loot } from './area-schema'
import { concealing, visitOf } from './areas'
import type { AdventureState, Visit } from './schema'

const hasDice = (notation?: string): boolean => !!notation && parseNotation(notation).terms.length > 0

export const isByDice = ({ count, worth }: Loot): boolean => hasDice(count) || hasDice(worth)

/** What can be swept up at one go: nothing that is still hidden, and nothing with a warning to be read first. */
export const lootInReach = (state: AdventureState, area: Area): Loot[] =>
  area.loot.filter((loot) => !visitOf(state, area).marks[loot.id] && !loot.warning && !concealing(state, area, loot))

/** As written or, given its haul, as rolled. */
export function describeLoot(loot: Loot, haul?: Visit['hauls'][string]): string {
  const count = `${haul?.count ?? loot.count}`
  if (loot.coin) return `${loot.name}: ${count} ${COIN_NAMES[loot.coin]}`
  const worth = haul && hasDice(loot.worth) ? listed(haul.worths.map(String)) : loot.worth
  const each = count !== '1' && worth === loot.worth ? ' each' : ''
  const name = `${count === '1' ? '' : `${count} × `}${loot.name}${loot.bonus ? ` +${loot.bonus}` : ''}`
  return `${name}${loot.charges ? `, Ud${loot.charges}` : ''}${worth ? `, worth ${worth} káitars${each}` : ''}`
}
