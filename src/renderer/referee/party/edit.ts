import type { CommandArgs } from '#game/campaign/commands'
import type { Character } from '#game/characters/schema'
import { useCampaign } from '../stores/campaign'

export const editCharacter = ({ id }: Character, changes: Omit<CommandArgs<'character.edit'>, 'id'>) =>
  useCampaign().run('character.edit', { id, ...changes })
