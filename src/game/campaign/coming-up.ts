import { lights } from '../characters/light'
import { DAWN, DAY, nextAfter, TURN } from '../core/time'
import { bySoonest } from '../core/timers'
import { checksEachTurn } from './clock'
import type { PageCampaign } from './schema'

export interface Upcoming {
  label: string
  /** Until the first of them. */
  minutes: number
  /** Timers that read alike are one line. Empty for what the hour itself brings. */
  timerIds: string[]
}

export function comingUp(state: PageCampaign): Upcoming[] {
  const lines = new Map<string, Upcoming>()
  for (const { id, label, dueAt, event } of Object.values(state.timers).sort(bySoonest)) {
    const fight = 'foeId' in event && state.fights[state.groups[state.foes[event.foeId]?.groupId ?? '']?.fightId ?? '']
    const text = fight && fight.id !== state.fightId ? `${label} in “${fight.name}”` : label
    const key = fight ? text : id
    const line = lines.get(key) ?? { label: text, minutes: dueAt - state.clock, timerIds: [] }
    lines.set(key, line)
    line.timerIds.push(id)
  }
  const hourly = (label: string, period: number, offset?: number): Upcoming => ({
    label,
    minutes: nextAfter(state.clock, period, offset) - state.clock,
    timerIds: [],
  })
  return [
    ...[...lines.values()].map((line) =>
      line.timerIds.length > 1 ? { ...line, label: `${line.timerIds.length} ${line.label}` } : line,
    ),
    ...(checksEachTurn(state) ? [hourly('Encounter check, 1 in 6', TURN)] : []),
    ...(lights(state).length ? [hourly('Usage dice for light', TURN)] : []),
    hourly('Dawn', DAY, DAWN),
  ].sort((a, b) => a.minutes - b.minutes)
}
