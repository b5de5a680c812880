import { notify } from '../core/prompts'
import { listed } from '../core/text'
import { succeeded } from '../dice/d20'
import { Refusal } from '../dice/refusal'
import { standingParty, type PartyGame } from './party'
import type { Character } from './schema'
import { takeTest, testFor } from './tests'

/** Returns those who pass. */
export function searchInSecret(
  game: PartyGame,
  { passive, traps }: { passive?: boolean; traps?: boolean },
): Character[] {
  const searchers = standingParty(game.state)
  if (!searchers.length) throw new Refusal('Nobody is on their feet to look.')
  const title = passive ? 'Find' : 'Search'
  const finders = searchers.filter((character) => {
    const test = testFor(game.book, character, {
      kind: 'search',
      trap: traps,
      attribute: passive ? 'PSY' : 'INT',
      reasons: [{ edge: 'disadvantage', why: title }],
    })
    const found = succeeded(takeTest(game, character, test, {}))
    game.log?.(`Secret ${title}: ${character.name} ${found ? 'passes' : 'fails'} ${test.attribute}`)
    return found
  })
  const names = listed(finders.map(({ name }) => name))
  notify(game, `Secret ${title}`, names ? `Passed: ${names}.` : 'Nobody passed.')
  return finders
}
