import { joinParty } from '../characters/seats'
import { GUEST } from '../characters/party'
import { characterSchema } from '../characters/schema'
import { listed, plural } from '../core/text'
import { describeChance } from '../library/tirikelu/traits'
import type { Build } from './build'

import { grantFavour } from './favours'
import { finish } from './finish'
import { STAND_INS } from './limits'
import type { TirikeluGame } from './schema'

export function joinAsGuest(game: TirikeluGame, build: Build): void {
  const { name } = build.draft
  const unseated = { id: game.newId(), name, species: 'human', class: GUEST.id, seat: 1 }
  const character = characterSchema.parse({ ...unseated, ...STAND_INS, hp: STAND_INS.maxHp, armour: 0 })
  joinParty(game, character)
  const { sheet, kaitars } = finish(game.dice, build)
  character.coins.kaitars = kaitars
  game.log?.(`${name} starts with ${plural(kaitars, 'káitar')}`)
  for (const trait of build.traits) grantFavour(game, sheet, trait)
  const chances = build.traits.flatMap(({ name, chance }) => (chance ? `${name} (${describeChance(chance)})` : []))
  if (chances.length) game.log?.(`The calendar will roll for ${name}: ${listed(chances)}`)
  game.state.tirikelu.sheets[character.id] = sheet
}
