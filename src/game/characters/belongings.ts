import { gone, need } from '../core/play'
import { itemFrom, putToUse, slotOf } from '../items/items'
import type { Item } from '../items/schema'
import type { PartyGame } from './party'
import type { Character, PartyState } from './schema'

export interface Carried {
  character: Character
  item: Item
}

export function carried(state: PartyState, ids: { characterId: string; itemId: string }): Carried | undefined {
  const character = state.characters[ids.characterId]
  const item = character?.items.find(({ id }) => id === ids.itemId)
  return character && item && { character, item }
}

export const itemOf = (state: PartyState, ids: { characterId: string; itemId: string }): Carried =>
  carried(state, ids) ?? gone('item')

// A fight changes gear through these two alone. They leave the old list as it was, for simulated fights to share.

export function loseItem(character: Character, id: string): void {
  character.items = character.items.filter((item) => item.id !== id)
}

export function alterItem(character: Character, id: string, changes: Pick<Item, 'broken' | 'bonus'>): void {
  character.items = character.items.map((item) => (item.id === id ? { ...item, ...changes } : item))
}

/** Adds an item, and puts it to use if nothing else fills its place. */
export function receive(character: Character, item: Item): void {
  const slot = slotOf(item)
  if (slot && !character.items.some((other) => other.inUse && !other.broken && slotOf(other) === slot))
    putToUse(character.items, item)
  character.items.push(item)
}

export const giveGear = (game: PartyGame, character: Character, gearId: string): void =>
  receive(character, itemFrom(need(game.book.gear, gearId, 'piece of gear'), game.newId()))
