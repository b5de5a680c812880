import type { WithMemo } from '../core/memo'
import type { Condition } from '../core/schema'
import { ATTRIBUTES } from '../core/terms'
import type { Feature } from '../library/people-schema'
import type { Character } from './schema'

/** A fight replaces `drained` and `items` whole, so that `results` hold good for as long as these are the same. */
export interface CharacterMemo extends Pick<Character, 'drained' | 'items'> {
  features: Feature[]
  results: Map<unknown, unknown>
  /** The results for every state that the character has been in, in any fight. */
  byState: Map<string, Map<unknown, unknown>>
}

export type MemoCharacter = WithMemo<Character, CharacterMemo>

export function memoOf(
  { drained, items }: Character,
  features: Feature[],
  byState: CharacterMemo['byState'] = new Map(),
): CharacterMemo {
  let key = ''
  for (const { id, broken, bonus } of items) key += broken || bonus ? `${id}${broken}${bonus}` : id
  for (const attribute of ATTRIBUTES) if (drained[attribute]) key += attribute + drained[attribute]
  let results = byState.get(key)
  if (!results) byState.set(key, (results = new Map()))
  return { drained, items, features, results, byState }
}

const swaysTests = ({ edges, bonuses, scores, halves, conjures, unarmed, weaponBonus }: Condition): unknown =>
  edges ?? bonuses ?? scores ?? halves ?? conjures ?? unarmed ?? weaponBonus

/** Where the simulator keeps the tests that it has worked out for a character, unless a condition sways them. */
export function resultsFor<Result>(character: MemoCharacter): Map<unknown, Result> | undefined {
  let { memo } = character
  if (!memo || (character.conditions.length && character.conditions.some(swaysTests))) return undefined
  if (character.drained !== memo.drained || character.items !== memo.items)
    memo = character.memo = memoOf(character, memo.features, memo.byState)
  return memo.results as Map<unknown, Result>
}
