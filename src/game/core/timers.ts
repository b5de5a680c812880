import type { Play } from './play'
import type { CoreState, Timer } from './schema'

export function startTimer(play: Play, minutes: number, timer: Omit<Timer, 'id' | 'dueAt'>): void {
  const id = play.newId()
  play.state.timers[id] = { ...timer, id, dueAt: play.state.clock + minutes }
}

export function cancelTimers(state: CoreState, goes: (event: Timer['event']) => boolean): void {
  for (const timer of Object.values(state.timers)) if (goes(timer.event)) delete state.timers[timer.id]
}

/** Soonest first. Ties go by label and id, since a record's order does not survive undo. */
export const bySoonest = (a: Timer, b: Timer): number =>
  a.dueAt - b.dueAt || (a.label === b.label ? (a.id < b.id ? -1 : 1) : a.label < b.label ? -1 : 1)

/** The timer that is keeping something spent, if it is. */
export const renewalOf = (state: CoreState, key: string): Timer | undefined =>
  Object.values(state.timers).find(({ event }) => event.kind === 'renewal' && event.key === key)
