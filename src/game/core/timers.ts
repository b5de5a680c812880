import type { MemoState } from './memo'
import { forReading, type Play } from './play'
import type { CoreState, Timer } from './schema'

export function startTimer(
  play: Play,
  minutes: number,
  { label, event, afterTurn, every, light }: Omit<Timer, 'id' | 'dueAt'>,
): void {
  const { clock, timers, memo } = play.state
  const id = play.newId()
  const timer: Timer = { id, dueAt: clock + minutes, label, event }
  if (afterTurn) timer.afterTurn = afterTurn
  if (every) timer.every = every
  if (light) timer.light = light
  if (memo) memo.timers.push(timer)
  else timers[id] = timer
}

export const timersOf = (state: MemoState): readonly Readonly<Timer>[] =>
  state.memo?.timers ?? Object.values(forReading(state.timers))

/** One of `timersOf`, ready to be changed. */
export const timerToChange = (state: MemoState, timer: Timer): Timer =>
  state.memo ? timer : (state.timers[timer.id] as Timer)

export const isRunning = (state: MemoState, timer: Timer): boolean =>
  state.memo ? state.memo.timers.includes(timer) : timer.id in state.timers

export function stopTimer(state: MemoState, timer: Timer): void {
  if (state.memo) state.memo.timers = state.memo.timers.filter((each) => each !== timer)
  else delete state.timers[timer.id]
}

export function cancelTimers(state: CoreState, goes: (event: Timer['event']) => boolean): void {
  for (const timer of timersOf(state)) if (goes(timer.event)) stopTimer(state, timer)
}

export const soonestDue = (state: CoreState): number =>
  timersOf(state).reduce((soonest, { dueAt }) => Math.min(soonest, dueAt), Infinity)

/** Soonest first. Ties go by label and id, since a record's order does not survive undo. */
export const bySoonest = (a: Timer, b: Timer): number =>
  a.dueAt - b.dueAt || (a.label === b.label ? (a.id < b.id ? -1 : 1) : a.label < b.label ? -1 : 1)

/** The timer that is keeping something spent, if it is. */
export const renewalOf = (state: CoreState, key: string): Readonly<Timer> | undefined =>
  timersOf(state).find(({ event }) => event.kind === 'renewal' && event.key === key)
