import type { CoreState, Timer } from './schema'

/**
 * The simulator's copies carry a `memo` of what play works out afresh each time. A saved campaign never has one,
 * and no rule comes out differently for it.
 */
export type WithMemo<Holder, Memo> = Holder & { memo?: Memo }

/** A simulated fight keeps its timers in the memo alone, since a record is slow to add to and to list. */
export type MemoState = WithMemo<CoreState, { timers: Timer[] }>

/** A saved value cannot be `undefined`, but `delete` would leave a simulated object slow to read ever after. */
export function unset<Key extends string>(state: MemoState, holder: { [K in Key]?: unknown }, key: Key): void {
  if (state.memo) holder[key] = undefined
  else delete holder[key]
}
