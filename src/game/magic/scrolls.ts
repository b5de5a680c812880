import { characterOf } from '../characters/party'
import type { Character } from '../characters/schema'
import { describeTest, takeTest, testAnswers, testFor } from '../characters/tests'
import { choices, notify, type PromptOf, type PromptTable } from '../core/prompts'
import { plural } from '../core/text'
import { DAY } from '../core/time'
import { startTimer } from '../core/timers'
import { succeeded } from '../dice/d20'
import { Refusal } from '../dice/refusal'
import type { Spell } from '../library/magic/schema'
import { spellbookOf, type MagicGame, type MagicView } from './spellbook'

type Scroll = Omit<PromptOf<'scroll'>, 'id' | 'kind'>

const KAITARS_A_DAY = 50

export function scrollCost({ level }: Spell): { days: number; kaitars: number } {
  const days = Math.max(1, 2 * level)
  return { days, kaitars: days * KAITARS_A_DAY }
}

export function giveScroll(game: MagicGame, character: Character, { id, name }: Pick<Spell, 'id' | 'name'>): void {
  character.items.push({
    id: game.newId(),
    name: `Scroll of ${name}`.slice(0, 120).trim(),
    load: 0,
    quantity: 1,
    scroll: id,
  })
  game.log?.(`${character.name} has a scroll of ${name}`)
}

function setToWork(game: MagicGame, character: Character, scroll: Scroll): void {
  game.log?.(`${character.name} begins a scroll of ${scroll.name}: ${plural(scroll.days, 'day')}`)
  startTimer(game, scroll.days * DAY, {
    label: `${character.name} finishes a scroll of ${scroll.name}`,
    event: { kind: 'scroll-written', scroll },
  })
}

/** `supplied` means that someone else, such as a temple, pays for the materials. */
export function beginScroll(game: MagicGame, character: Character, spell: Spell, supplied = false): void {
  const { state, library } = game
  const { id: characterId, name, coins } = character
  const { known } = spellbookOf(state, characterId)
  const { days, kaitars } = scrollCost(spell)
  if (!library.spells().some(({ id, inscribes }) => inscribes && known.includes(id)))
    throw new Refusal(`${name} does not know Inscription.`)
  if (!known.includes(spell.id)) throw new Refusal(`${name} does not know ${spell.name}.`)
  if (
    Object.values(state.timers).some(
      ({ event }) => event.kind === 'scroll-written' && event.scroll.characterId === characterId,
    )
  )
    throw new Refusal(`${name} is already writing a scroll.`)
  if (!supplied && coins.kaitars < kaitars)
    throw new Refusal(`The materials cost ${kaitars} káitars, and ${name} has ${coins.kaitars}.`)
  if (!supplied) coins.kaitars -= kaitars
  setToWork(game, character, { characterId, spellId: spell.id, name: spell.name, days })
}

const scrollTest = ({ book }: MagicView, character: Character) =>
  testFor(book, character, { kind: 'spell', attribute: 'PSY' })

export const scrollPrompts: PromptTable<MagicView, MagicGame, 'scroll'> = {
  scroll: {
    stands: ({ state }, { characterId }) => state.characters[characterId] && !state.characters[characterId].dead,
    describe(view, { characterId, name }) {
      const character = characterOf(view.state, characterId)
      const { choices: usual = [], dice } = testAnswers(view.book, character)
      return {
        title: `${character.name} finishes a scroll of ${name}`,
        detail: `PSY test: ${describeTest(scrollTest(view, character))}`,
        choices: [...usual, ...choices({ fumble: 'A 20' })],
        dice,
      }
    },
    answer(game, { id, kind, ...scroll }, answer) {
      const character = characterOf(game.state, scroll.characterId)
      const verdict =
        answer.choice === 'fumble' ? 'fumble' : takeTest(game, character, scrollTest(game, character), answer)
      if (succeeded(verdict)) return giveScroll(game, character, { id: scroll.spellId, name: scroll.name })
      game.log?.(`${character.name} spoils the scroll of ${scroll.name}`)
      if (verdict === 'fail') setToWork(game, character, scroll)
      else notify(game, `The scroll of ${scroll.name} is ruined`, 'The materials are lost with it.')
    },
  },
}
