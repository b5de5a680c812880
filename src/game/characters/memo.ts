import type { WithMemo } from '../core/memo'
import type { Feature } from '../library/people-schema'
import type { Character } from './schema'

export interface CharacterMemo {
  features: Feature[]
  /** How the character began, which is all that `results` hold good for. */
  drained: Character['drained']
  gear: number
  results: Map<unknown, unknown>
}

export type MemoCharacter = WithMemo<Character, CharacterMemo>

/** Changes whenever a fight takes, breaks or enchants an item. */
function gearMark({ items }: Character): number {
  let mark = 0
  for (const { broken, bonus = 0 } of items) mark += (broken ? 1 : 2) + bonus / 1000
  return mark
}

export const memoOf = (character: Character, features: Feature[]): CharacterMemo => ({
  features,
  drained: character.drained,
  gear: gearMark(character),
  results: new Map(),
})

/** Where the simulator keeps what it has worked out about a character, while nothing has happened to alter it. */
export function resultsFor<Result>(character: MemoCharacter): Map<unknown, Result> | undefined {
  const { memo, conditions, drained } = character
  const unaltered = memo && !conditions.length && drained === memo.drained && gearMark(character) === memo.gear
  return unaltered ? (memo.results as Map<unknown, Result>) : undefined
}
