import { actionsOf } from '../core/conditions'
import type { WithMemo } from '../core/memo'
import { entriesWhere, need, type Play } from '../core/play'
import type { Attribute } from '../core/terms'
import { stepDie } from '../dice/usage'
import type { CharacterClass, Feature } from '../library/people-schema'
import type { Book } from '../library/schema'
import type { MemoCharacter } from './memo'
import type { Character, PartyState } from './schema'

export interface PartyView {
  state: PartyState
  book: Book
}
export type PartyGame = Play & PartyView

export const bySeat = (a: Character, b: Character): number => a.seat - b.seat || (a.id < b.id ? -1 : 1)

export const isPlaying = (character: Character): boolean => !character.absent && !character.dead

/** All who `matter`, and in a simulation perhaps others. */
export const bySeats = (
  state: WithMemo<PartyState, { seated: Character[] }>,
  matter: (character: Character) => unknown = isPlaying,
): readonly Character[] => state.memo?.seated ?? entriesWhere(state.characters, matter).sort(bySeat)

/** Those at the table tonight, in seat order. */
export const party = (state: PartyState): Character[] => bySeats(state).filter(isPlaying)

export const isUp = (character: Character): boolean => character.hp > 0 && isPlaying(character)

export const standingParty = (state: PartyState): Character[] => bySeats(state).filter(isUp)

export const characterOf = (state: PartyState, id: string): Character => need(state.characters, id, 'character')

export function standingCharacter(state: PartyState, id: string): Character | undefined {
  const character = state.characters[id]
  return character && isUp(character) ? character : undefined
}

/** For a character from another game, whose values the referee types: no limits and no abilities. */
export const GUEST: CharacterClass = {
  id: 'guest',
  name: 'Guest',
  hitDie: 6,
  unarmed: 'd4',
  meleeDie: 30,
  rangedDie: 30,
  armourDie: 30,
  guards: ['small-shield', 'large-shield', 'helmet'],
  features: [],
}

export const classOf = (book: Book, character: Pick<Character, 'class'>): CharacterClass =>
  character.class === GUEST.id ? GUEST : need(book.classes, character.class, 'class')

export function featuresOf(book: Book, character: MemoCharacter): Feature[] {
  if (character.memo) return character.memo.features
  if (character.class === GUEST.id) return []
  const features = [...need(book.species, character.species, 'species').features]
  for (const feature of classOf(book, character).features)
    if (!feature.talent || character.talents.includes(feature.talent)) features.push(feature)
  return features
}

export const featureOf = <Kind extends Feature['kind']>(book: Book, character: Character, kind: Kind) =>
  featuresOf(book, character).find((feature): feature is Extract<Feature, { kind: Kind }> => feature.kind === kind)

/** As it stands now, after drain and injuries. */
export function scoreOf(character: Character, attribute: Attribute): number {
  let score = character.scores[attribute] - (character.drained[attribute] ?? 0)
  for (const { scores } of character.conditions) score += scores?.[attribute] ?? 0
  for (const { halves } of character.conditions) if (halves?.includes(attribute)) score = Math.floor(score / 2)
  return Math.max(0, score)
}

export function hitDieOf(book: Book, character: Pick<Character, 'species' | 'class'>): number {
  const { hitDie } = classOf(book, character)
  const change = book.species[character.species]?.hitDie
  return change ? Math.min(change.max, Math.max(4, stepDie(hitDie, change.steps))) : hitDie
}

/** In one Round, against so many `foes`. */
export function attacksOf(book: Book, character: Character, ranged: boolean, foes = Infinity): number {
  let attacks = 1
  for (const feature of featuresOf(book, character)) {
    if (feature.kind !== 'attacks' || (feature.rangedOnly && !ranged)) continue
    let gained = 0
    for (const level of feature.levels) if (level <= character.level) gained++
    attacks += feature.oneEach ? Math.min(gained, foes - 1) : gained
  }
  return attacks * actionsOf(character)
}

export const hasLuck = (book: Book, character: Character): boolean =>
  !character.luckSpent && !!featureOf(book, character, 'luck')

export const hasKinStanding = (state: PartyState, { id, species }: Character): boolean =>
  standingParty(state).some((other) => other.species === species && other.id !== id)

/** As `Pé Chói Scout 1`; humans go without saying. */
export function describeCalling(book: Book, character: Character): string {
  const species = character.species === 'human' ? '' : `${book.species[character.species]?.name} `
  return `${species}${classOf(book, character).name} ${character.level}`
}
