import { fold } from '#game/core/text'
import type { Action, Desk } from './intent'

/** The first of `words` that begins as typed. */
export const starting = <Word extends string>(words: readonly Word[], typed = ''): Word | undefined =>
  typed ? words.find((word) => fold(word).startsWith(fold(typed))) : undefined

/** An action that takes nothing after its word. */
export const plain = (
  word: string,
  label: string,
  act: (desk: Desk) => unknown,
  applies: (desk: Desk) => unknown = () => true,
): Action => ({ word, label, usage: [word], read: (desk, rest) => !rest && !!applies(desk) && (() => act(desk)) })

/** For what the sheet of keys shows in another way. */
export const unlisted = (action: Action): Action => ({ ...action, usage: undefined })
