import type { Play } from './play'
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
  timers[id] = timer
  if (memo) memo.noTimerBefore = Math.min(memo.noTimerBefore, timer.dueAt)
}

export function cancelTimers(state: CoreState, goes: (event: Timer['event']) => boolean): void {
  for (const timer of Object.values(state.timers)) if (goes(timer.event)) delete state.timers[timer.id]
}

export const soonestDue = ({ timers }: CoreState): number =>
  Object.values(timers).reduce((soonest, { dueAt }) => Math.min(soonest, dueAt), Infinity)

/** Soonest first. Ties go by label and id, since a record's order does not survive undo. */
export const bySoonest = (a: Timer, b: Timer): number =>
  a.dueAt - b.dueAt || (a.label === b.label ? (a.id < b.id ? -1 : 1) : a.label < b.label ? -1 : 1)

/** The timer that is keeping something spent, if it is. */
export const renewalOf = (state: CoreState, key: string): Timer | undefined =>
  Object.values(state.timers).find(({ event }) => event.kind === 'renewal' && event.key === key)
