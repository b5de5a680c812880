import { characterOf, hasLuck, standingParty } from '../characters/party'
import type { Character } from '../characters/schema'
import { describeTest, spendLuck, takeTest, testAnswers, testFor } from '../characters/tests'
import { removeConditions } from '../core/conditions'
import { entriesWhere, removeWhere } from '../core/play'
import { choices, raise, type PromptOf, type PromptTable } from '../core/prompts'
import { listed, plural } from '../core/text'
import { succeeded } from '../dice/d20'
import { Refusal } from '../dice/refusal'
import type { Spell } from '../library/magic/schema'
import { openSpellbook } from './learning'
import type { MagicState } from './schema'
import { memorised, memoryOf, sourcesOf, spellbookOf, type MagicGame, type MagicView } from './spellbook'

/** Where every place is taken, it goes in that of a spell that was lost; with room for only one, in place of that. */
export function memorise(game: MagicGame, character: Character, spell: Spell): void {
  const { slots, maxLevel } = memoryOf(game.book, character)
  const { name, level } = character
  if (!sourcesOf(game.state, character, spell.id).length) throw new Refusal(`${name} has no copy of ${spell.name}.`)
  if (!slots) throw new Refusal(`${name} cannot memorise spells at level ${level}.`)
  if (spell.level > maxLevel) throw new Refusal(`${name} can memorise spells of level ${maxLevel} at most.`)
  const spellbook = openSpellbook(game, character)
  if (!spellbook.prepared.includes(spell.id)) {
    if (spellbook.prepared.length >= slots) spellbook.prepared = slots === 1 ? [] : memorised(spellbook)
    if (spellbook.prepared.length >= slots)
      throw new Refusal(`${name} can hold only ${plural(slots, 'spell')} in mind.`)
    spellbook.prepared.push(spell.id)
  }
  removeWhere(spellbook.lost, (id) => id === spell.id || !spellbook.prepared.includes(id))
  game.log?.(`${name} memorises ${spell.name}`)
}

/** After a spell from memory: the test to keep it, unless a swallowed spell pays for it. */
export function askToKeep(game: MagicGame, character: Character, { id: spellId, name, level }: Spell): void {
  const slot = character.conditions.find((each) => (each.slot ?? -1) >= level)
  if (slot) return removeConditions(game.state, character, ({ id }) => id === slot.id)
  const again = spellbookOf(game.state, character.id).castToday.includes(spellId)
  raise(game, { kind: 'keep-spell', characterId: character.id, spellId, name, level, ...(again && { again }) })
}

export function forgetTheDay({ spellbooks }: MagicState): void {
  for (const spellbook of entriesWhere(spellbooks, ({ castToday }) => castToday.length)) spellbook.castToday = []
}

/** The last hour of a night's rest is for study. */
export function offerStudy(game: MagicGame): void {
  removeWhere(game.state.prompts, ({ kind }) => kind === 'memorise')
  for (const { id } of standingParty(game.state)) {
    const { lost } = spellbookOf(game.state, id)
    const names = lost.length ? game.library.spells().flatMap((each) => (lost.includes(each.id) ? each.name : [])) : []
    if (lost.length) raise(game, { kind: 'memorise', characterId: id, names })
  }
}

const keepTest = ({ state, book }: MagicView, { characterId, level, again }: PromptOf<'keep-spell'>) =>
  testFor(book, characterOf(state, characterId), {
    kind: 'spell',
    attribute: 'PSY',
    modifiers: [{ amount: -level, why: 'Spell level' }],
    reasons: again ? [{ edge: 'disadvantage', why: 'Cast already today' }] : [],
  })

export const memoryPrompts: PromptTable<MagicView, MagicGame, 'keep-spell' | 'memorise'> = {
  'keep-spell': {
    stands: ({ state }, { characterId, spellId }) =>
      state.characters[characterId] && memorised(spellbookOf(state, characterId)).includes(spellId),
    describe(view, prompt) {
      const character = characterOf(view.state, prompt.characterId)
      const title = `Does ${character.name} keep ${prompt.name}?`
      const luck = hasLuck(view.book, character)
      if (prompt.failed)
        return { title, detail: 'Failed the PSY test.', choices: choices({ fail: 'Lost', luck: luck && 'Spend Luck' }) }
      return {
        title,
        detail: `PSY test: ${describeTest(keepTest(view, prompt))}`,
        ...testAnswers(view.book, character),
        choices: choices({ pass: 'Kept', fail: 'Lost', luck: luck && 'Luck' }),
      }
    },
    answer(game, prompt, answer) {
      const character = characterOf(game.state, prompt.characterId)
      const kept = prompt.failed
        ? answer.choice === 'luck'
        : succeeded(takeTest(game, character, keepTest(game, prompt), answer))
      if (prompt.failed && kept) spendLuck(game, character)
      if (!kept && !prompt.failed && !answer.choice && hasLuck(game.book, character)) {
        game.log?.(`${character.name} fails PSY to keep ${prompt.name}`)
        return raise(game, { ...prompt, failed: true })
      }
      game.log?.(`${character.name} ${kept ? 'keeps' : 'forgets'} ${prompt.name}`)
      if (!kept) openSpellbook(game, character).lost.push(prompt.spellId)
    },
  },

  memorise: {
    stands: ({ state }, { characterId }) =>
      state.characters[characterId] && spellbookOf(state, characterId).lost.length,
    describe: ({ state }, { characterId, names }) => ({
      title: `${characterOf(state, characterId).name} studies for an hour`,
      detail: `Forgotten: ${listed(names)}. The spellbook on their sheet can change the list.`,
      choices: choices({ same: 'Memorise the same again', no: 'Not now' }),
    }),
    answer(game, { characterId, names }, { choice }) {
      if (choice === 'no') return
      const character = characterOf(game.state, characterId)
      openSpellbook(game, character).lost = []
      game.log?.(`${character.name} memorises ${listed(names)}`)
    },
  },
}
