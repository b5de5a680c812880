import { featureOf } from '../characters/party'
import type { Character } from '../characters/schema'
import type { CombatGame, CombatView } from '../combat/fight'
import { isUsedUp } from '../items/items'
import type { Item } from '../items/schema'
import type { Spell } from '../library/magic/schema'
import type { Book } from '../library/schema'
import type { MagicState, Spellbook } from './schema'

export interface MagicView extends CombatView {
  state: MagicState
}
export type MagicGame = CombatGame & MagicView

export const BAG = 'sorcerers-bag'
const HIGHEST_LEVEL = 3

export const emptySpellbook = (): Spellbook => ({ known: [], prepared: [], lost: [], castToday: [], owed: [] })

/** For reading only: someone with no spellbook gets a blank one that is not kept. */
export const spellbookOf = (state: MagicState, characterId: string): Spellbook =>
  state.spellbooks[characterId] ?? emptySpellbook()

export const memorised = ({ prepared, lost }: Spellbook): string[] => prepared.filter((id) => !lost.includes(id))

export const bagOf = ({ items }: Character): Item | undefined =>
  items.find((item) => item.gearId === BAG && !isUsedUp(item))

export const scrollOf = ({ items }: Character, spellId: string): Item | undefined =>
  items.find((item) => item.scroll === spellId && item.quantity)

/** The highest level of spell that the character's species and class can ever work. */
export const highestSpell = (book: Book, character: Character): number =>
  Math.min(
    featureOf(book, character, 'spell-limit')?.maxLevel ?? HIGHEST_LEVEL,
    featureOf(book, character, 'spellcasting')?.maxLevel ?? HIGHEST_LEVEL,
  )

/** How many spells can be held in mind, and up to what level. */
export function memoryOf(book: Book, character: Character): { slots: number; maxLevel: number } {
  const every = featureOf(book, character, 'spellcasting')?.everyLevels ?? 1
  return {
    slots: Math.floor(character.level / every),
    maxLevel: Math.min(character.level - 1, highestSpell(book, character)),
  }
}

/** Whether it is on the character's lists, and within their reach: a first spellbook runs to level 1. */
export function mayLearn(book: Book, character: Character, { level, temples }: Spell): boolean {
  const casting = featureOf(book, character, 'spellcasting')
  if (!casting || level > Math.min(highestSpell(book, character), Math.max(1, character.level - 1))) return false
  return !temples.length || temples.includes(casting.temple ?? character.deity ?? '')
}

/** Where a character could cast a spell from, quickest first. */
export function sourcesOf(state: MagicState, character: Character, spellId: string): ('memory' | 'book' | 'scroll')[] {
  const spellbook = spellbookOf(state, character.id)
  const has = {
    memory: memorised(spellbook).includes(spellId),
    book: spellbook.known.includes(spellId),
    scroll: scrollOf(character, spellId),
  }
  return (['memory', 'book', 'scroll'] as const).filter((source) => has[source])
}
