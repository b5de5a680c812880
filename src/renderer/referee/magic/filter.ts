import type { MagicView } from '#game/magic/spellbook'
import type { Spell } from '#game/library/magic/schema'
import { mayLearn, sourcesOf } from '#game/magic/spellbook'

/** `reader` is `knows` or `learns`, a space, and a character's id. */
export const noFilter = () => ({ text: '', level: -1, temple: '', type: '', reader: '' })
export type SpellFilter = ReturnType<typeof noFilter>

export function filterSpells(
  { state, book }: MagicView,
  spells: Spell[],
  { level, temple, type, reader }: SpellFilter,
): Spell[] {
  const [wish, id = ''] = reader.split(' ')
  const character = state.characters[id]
  const suits = (spell: Spell): boolean =>
    !character ||
    (wish === 'knows' ? sourcesOf(state, character, spell.id).length > 0 : mayLearn(book, character, spell))
  return spells.filter(
    (spell) =>
      (level < 0 || spell.level === level) &&
      (!temple || !spell.temples.length || spell.temples.includes(temple)) &&
      (!type || (spell.type === 'psychic') === (type === 'psychic')) &&
      suits(spell),
  )
}
