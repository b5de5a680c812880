import type { CommandArgs } from '#game/campaign/commands'
import type { Character } from '#game/characters/schema'
import type { Item } from '#game/items/schema'
import { useCampaign } from '../stores/campaign'

export type CharacterChanges = Omit<CommandArgs<'character.edit'>, 'id'>
export type ItemChanges = Omit<CommandArgs<'item.edit'>, 'characterId' | 'itemId'>

export const editCharacter = ({ id }: Character, changes: CharacterChanges) =>
  useCampaign().run('character.edit', { id, ...changes })

export const editItem = (owner: Character, { id }: Item, changes: ItemChanges) =>
  useCampaign().run('item.edit', { characterId: owner.id, itemId: id, ...changes })
