import type { Character } from '../characters/schema'
import { gainLevel } from './advancement'
import { choose, sheetOf } from './draft'
import type { Maker } from './game'
import { rollTheRest } from './rolls'
import type { Choices, Draft } from './schema'

/**
 * A whole legal character who joins no party, and so is bound by no starting point or limits.
 * Whatever `wanted` names is kept. It has no spells.
 */
export function randomCharacter(
  game: Omit<Maker, 'state'> & { state: Pick<Maker['state'], 'houseRules'> },
  { level = 1, ...wanted }: Choices & { level?: number } = {},
): Character {
  const maker: Maker = { ...game, state: { houseRules: game.state.houseRules, start: { kind: 'open' }, barred: {} } }
  const draft: Draft = {}
  choose(game.book, draft, wanted)
  rollTheRest(maker, draft)
  const character = sheetOf(maker, draft, game.newId())
  while (character.level < level) gainLevel(maker, character)
  return character
}
