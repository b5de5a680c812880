import { current, isDraft } from 'immer'
import type { Dice } from '../dice/dice'
import { Refusal } from '../dice/refusal'
import type { MemoState } from './memo'
import type { Activity } from './prompt-schema'
import type { Scene } from './scene'

/** What a subject needs from one above it. The campaign dispatches these within the same action. */
export type GameEvent =
  | { kind: 'turn-ended'; turn: string }
  | { kind: 'round-ended' }
  | { kind: 'rounds-begun' }
  | { kind: 'time-passes'; minutes: number; activity: Activity }
  | { kind: 'scene'; scene: Scene }
  /** `automatic` asks for every choice that follows, such as spells, to be made at random. */
  | { kind: 'character-made' | 'level-gained'; characterId: string; automatic: boolean }

/** All that a rule may touch. Each subject narrows `state` to the part it knows. */
export interface Play {
  state: MemoState
  dice: Dice
  newId(): string
  emit(event: GameEvent): void
  /** Absent in a simulation; calling it as `log?.(…)` then skips building the text as well. */
  log?(text: string): void
}

/** For looking through many entries without changing any: reading a draft makes a draft of all that it touches. */
export const forReading = <Value extends object>(value: Value): Readonly<Value> =>
  isDraft(value) ? (current(value as object) as Value) : value

/** The entries that are wanted, ready to be changed. The rest are only read, however many the years have left. */
export function entriesWhere<Entry>(collection: Record<string, Entry>, wanted: (entry: Entry) => unknown): Entry[] {
  const read = forReading(collection)
  const found: Entry[] = []
  for (const id in read) if (wanted(read[id] as Entry)) found.push(collection[id] as Entry)
  return found
}

export function gone(what: string): never {
  throw new Refusal(`That ${what} is no longer there.`)
}

export const need = <Entry>(collection: Record<string, Entry>, id: string, what: string): Entry =>
  collection[id] ?? gone(what)

/** Removes in place, and touches a list only if something goes, so that an action records only real changes. */
export function removeWhere<Entry>(list: Entry[], goes: (entry: Entry) => boolean): void {
  for (let index = list.length - 1; index >= 0; index--) if (goes(list[index] as Entry)) list.splice(index, 1)
}

/** Flags are saved as `true` or not at all. */
export function setFlag<Key extends string>(holder: { [K in Key]?: true }, key: Key, on: boolean | undefined): void {
  if (on) holder[key] = true
  else if (on === false) delete holder[key]
}

/** True the first time that it is asked about a trigger. */
export function firstTime(holder: { spent: string[] }, trigger: string): boolean {
  return !holder.spent.includes(trigger) && holder.spent.push(trigger) > 0
}
