import type { Character } from '#game/characters/schema'
import type { Spell } from '#game/library/magic/schema'
import { memorised, spellbookOf } from '#game/magic/spellbook'
import { useCampaign } from '../stores/campaign'
import { useMagic } from './store'

export const SOURCE_NAMES = {
  memory: 'From memory: a Round',
  book: 'From the book: a Turn',
  scroll: 'From a scroll: a Turn',
  free: 'Effects only, at no cost',
}

export const byLevel = (a: Spell, b: Spell): number => a.level - b.level || a.name.localeCompare(b.name)

/** Every spell that a character has in mind, in a book or on a scroll, those in mind first. */
export function repertoireOf({ id, items }: Character): Spell[] {
  const spellbook = spellbookOf(useCampaign().state, id)
  const inMind = memorised(spellbook)
  const ids = new Set([...inMind, ...spellbook.known, ...items.flatMap(({ scroll }) => scroll ?? [])])
  return [...ids]
    .flatMap((each) => useMagic().spell(each) ?? [])
    .sort((a, b) => Number(inMind.includes(b.id)) - Number(inMind.includes(a.id)) || byLevel(a, b))
}
