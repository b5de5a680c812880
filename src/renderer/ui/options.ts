import { capitalised } from '#game/core/text'

export type Option<Value = string> = readonly [value: Value, text: string]

export const wordOptions = <Word extends string>(words: readonly Word[]): Option<Word>[] =>
  words.map((word) => [word, capitalised(word)])

export const entryOptions = (entries: readonly { id: string; name: string }[]): Option[] =>
  entries.map(({ id, name }) => [id, name])

export const labelOptions = <Key extends string>(labels: Record<Key, string>): Option<Key>[] =>
  Object.entries(labels) as [Key, string][]

/** Every whole number in what was typed. */
export const numbersIn = (text: string): number[] => (text.match(/\d+/g) ?? []).map(Number)
