import { party } from '#game/characters/party'
import { fold } from '#game/core/text'
import { numbersIn } from '../../ui/options'
import type { Desk, Vocabulary } from '../command-line/intent'
import { findTargets } from '../command-line/targets'
import { plain } from '../command-line/words'
import { useParty } from './store'

/** By seat or by the start of a name. */
const someone = ({ view: { state } }: Desk, text: string) =>
  party(state).find(({ id, name }) => fold(name).startsWith(fold(text)) || findTargets(state, [text])?.[0]?.id === id)

export const partyVocabulary: Vocabulary = {
  title: 'Party',
  actions: [
    {
      word: 'award',
      label: 'Award an event to everyone present',
      usage: ['award', 'award 2'],
      read({ run }, rest) {
        const [, count = '1', reason] = /^(\d+)?\s*(.*)$/.exec(rest) ?? []
        return () => run('party.award', { events: Number(count), reason: reason || undefined })
      },
    },
    {
      word: 'level',
      label: 'Level up',
      usage: ['level 2'],
      read(desk, rest) {
        const character = rest ? someone(desk, rest) : undefined
        return character && { preview: `Level up ${character.name}`, run: () => useParty().open('level', character.id) }
      },
    },
    {
      word: 'split',
      label: 'Split káitars, hlásh and qirgál among those present',
      usage: ['split 250', 'split 250 30 8'],
      read({ run }, rest) {
        const [kaitars, hlash, qirgal] = numbersIn(rest)
        return /^\d+(\s+\d+){0,2}$/.test(rest) && (() => run('coins.split', { kaitars, hlash, qirgal }))
      },
    },
    {
      word: 'recruit',
      label: 'Roll a whole new character',
      usage: ['recruit', 'recruit shen scout'],
      read({ view: { book }, run }, rest) {
        const words = rest.split(/\s+/).filter(Boolean).map(fold)
        const named = (entries: Record<string, { id: string; name: string }>, text: string) =>
          text ? Object.values(entries).find(({ name }) => fold(name).startsWith(text)) : undefined
        const calling = named(book.classes, words.at(-1) ?? '')
        const race = (calling ? words.slice(0, -1) : words).join('')
        const species = named(book.species, race)
        if (race && !species) return false
        const add = () => run('character.random', { species: species?.id, class: calling?.id })
        const preview = `Roll a whole new ${[species?.name, calling?.name].filter(Boolean).join(' ') || 'character'}`
        return { preview, run: () => useParty().welcome('sheet', add) }
      },
    },
    plain(
      'allies',
      'Hirelings and allies join the fight',
      ({ run }) => run('follower.join', {}),
      ({ view }) => !!view.state.fightId,
    ),
  ],
  findables: {
    characters: ({ id, name }) => ({ name, what: 'character', open: () => useParty().open('sheet', id) }),
    followers: ({ name }) => ({ name, what: 'ally', open: () => useParty().open('followers') }),
  },
}
