import type { WithMemo } from '../core/memo'
import type { Condition } from '../core/schema'
import type { Feature } from '../library/people-schema'
import type { Character } from './schema'

export interface CharacterMemo {
  features: Feature[]
  /** With `gear`, the state that `results` hold good for. */
  drained: Character['drained']
  gear: number
  results: Map<unknown, unknown>
  /** The results for every state that the character has been in, in any fight. */
  byState: Map<string, Map<unknown, unknown>>
}

export type MemoCharacter = WithMemo<Character, CharacterMemo>

/** Changes whenever a fight takes, breaks or enchants an item. */
function gearMark({ items }: Character): number {
  let mark = 0
  for (const { broken, bonus = 0 } of items) mark += (broken ? 1000 : 2000) + bonus
  return mark
}

export function memoOf(
  character: Character,
  features: Feature[],
  byState: CharacterMemo['byState'] = new Map(),
): CharacterMemo {
  const { drained, items } = character
  let key = ''
  for (const attribute in drained) key += attribute + drained[attribute as keyof typeof drained]
  for (const { id, broken, bonus = 0 } of items) key += broken ? `${id}!` : id + bonus
  let results = byState.get(key)
  if (!results) byState.set(key, (results = new Map()))
  return { features, drained, gear: gearMark(character), results, byState }
}

const swaysTests = ({ edges, bonuses, scores, halves, conjures, unarmed, weaponBonus }: Condition): unknown =>
  edges ?? bonuses ?? scores ?? halves ?? conjures ?? unarmed ?? weaponBonus

/** Where the simulator keeps the tests that it has worked out for a character, unless a condition sways them. */
export function resultsFor<Result>(character: MemoCharacter): Map<unknown, Result> | undefined {
  let { memo } = character
  if (!memo || (character.conditions.length && character.conditions.some(swaysTests))) return undefined
  if (character.drained !== memo.drained || gearMark(character) !== memo.gear)
    memo = character.memo = memoOf(character, memo.features, memo.byState)
  return memo.results as Map<unknown, Result>
}
