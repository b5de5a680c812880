import { receive } from '../characters/belongings'
import { party } from '../characters/party'
import type { Character } from '../characters/schema'
import { need } from '../core/play'
import { splitLoot } from '../creation/earnings'
import { Refusal } from '../dice/refusal'
import { roll } from '../dice/roll'
import { itemFrom } from '../items/items'
import type { Item } from '../items/schema'
import { giveMagicItem } from '../magic/treasure'
import type { Area, Loot } from './area-schema'
import { visiting, type AdventureGame } from './areas'
import { describeLoot, isByDice } from './loot'
import type { Visit } from './schema'
import { MAX_ENTRIES } from './terms'

export function rollLoot(game: AdventureGame, area: Area, loot: Loot): Visit['hauls'][string] {
  const amount = (notation: string): number => Math.max(0, roll(game.dice, notation))
  const { worth, coin } = loot
  const count = amount(loot.count)
  if (!coin && count > MAX_ENTRIES) throw new Refusal('One line of loot can hold at most 100 items.')
  const haul = { count, worths: worth && !coin ? Array.from({ length: count }, () => amount(worth)) : [] }
  if (isByDice(loot)) game.log?.(`Area ${area.key} holds: ${describeLoot(loot, haul)}`)
  return (visiting(game.state, area).hauls[loot.id] = haul)
}

/** A magic item arrives unidentified, so its sheet shows only what it looks like. */
function handOver(game: AdventureGame, bearer: Character, loot: Loot, worth?: number): void {
  const { name, gearId, magicId, bonus, charges, note } = loot
  const id = game.newId()
  if (magicId) giveMagicItem(game, bearer, game.library.magicItem(magicId))
  else if (gearId) receive(bearer, { ...itemFrom(need(game.book.gear, gearId, 'piece of gear'), id), name })
  else receive(bearer, { id, name, load: 1, quantity: 1 })
  const item = bearer.items.at(-1) as Item
  const about = [worth !== undefined && `Worth ${worth} káitars.`, note].filter(Boolean).join(' ')
  if (about) item.note = about
  if (bonus) item.bonus = bonus
  if (charges) item.usage = { supply: item.usage?.supply ?? 'charges', die: charges, full: charges }
}

/** Coins with no bearer are shared among the party. */
export function giveLoot(game: AdventureGame, area: Area, loot: Loot, bearer: Character | undefined): void {
  const visit = visiting(game.state, area)
  if (visit.marks[loot.id]) throw new Refusal(`${loot.name}: taken already.`)
  const haul = visit.hauls[loot.id] ?? rollLoot(game, area, loot)
  visit.marks[loot.id] = 'taken'
  if (!haul.count) return
  if (loot.coin) {
    const coins = { kaitars: 0, hlash: 0, qirgal: 0, [loot.coin]: haul.count }
    return splitLoot(game, bearer ? [bearer] : party(game.state), coins)
  }
  if (!bearer) throw new Refusal('Choose who carries it.')
  game.log?.(`${bearer.name} takes: ${describeLoot(loot, haul)}`)
  for (let index = 0; index < haul.count; index++) handOver(game, bearer, loot, haul.worths[index])
}
