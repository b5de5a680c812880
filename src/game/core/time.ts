import type { HouseRules } from './schema'
import { plural } from './text'

export const ROUND = 1
export const TURN = 10
export const HOUR = 60
export const DAY = 24 * HOUR
export const DAWN = 6 * HOUR
const DUSK = 18 * HOUR

export const TIME_UNITS = ['Round', 'Turn', 'hour', 'day', 'week', 'month'] as const
export type TimeUnit = (typeof TIME_UNITS)[number]

export function minutesIn(unit: TimeUnit, { daysInWeek, daysInMonth }: HouseRules): number {
  return { Round: ROUND, Turn: TURN, hour: HOUR, day: DAY, week: daysInWeek * DAY, month: daysInMonth * DAY }[unit]
}

/** The first moment after `clock` that is `offset` into a `period`. */
export const nextAfter = (clock: number, period: number, offset = 0): number =>
  offset + period * (Math.floor((clock - offset) / period) + 1)

export const dayOf = (clock: number): number => Math.floor(clock / DAY) + 1

export const isDaytime = (clock: number): boolean => clock % DAY >= DAWN && clock % DAY < DUSK

const twoDigits = (value: number): string => String(Math.floor(value)).padStart(2, '0')

export const timeOfDay = (clock: number): string => `${twoDigits((clock % DAY) / HOUR)}:${twoDigits(clock % HOUR)}`

export const describeClock = (clock: number): string => `Day ${dayOf(clock)}, ${timeOfDay(clock)}`

/** In at most two units: exact under a day, and up to the next hour beyond. */
export function describeSpan(minutes: number): string {
  const pair = (size: number, unit: string, rest: string): string =>
    plural(Math.floor(minutes / size), unit) + (minutes % size ? ` ${rest}` : '')
  if (minutes >= DAY && minutes % HOUR) return describeSpan(nextAfter(minutes, HOUR))
  if (minutes >= DAY) return pair(DAY, 'day', `${(minutes % DAY) / HOUR} h`)
  if (minutes >= HOUR) return pair(HOUR, 'hour', `${minutes % HOUR} min`)
  // No fight is this long.
  if (minutes > 3 * TURN && minutes % TURN) return `${minutes} min`
  return minutes && minutes % TURN === 0 ? plural(minutes / TURN, 'Turn') : plural(minutes, 'Round')
}

/** A ténmre is three hours, a kirén thirty minutes and a yóm ninety seconds. */
export function inTsolyani(minutes: number): string {
  const parts = [
    [Math.floor(minutes / 180), 'ténmre'],
    [Math.floor((minutes % 180) / 30), 'kirén'],
    [Math.round((minutes % 30) / 1.5), 'yóm'],
  ] as const
  return parts.flatMap(([count, unit]) => (count ? `${count} ${unit}` : [])).join(', ') || '0 yóm'
}
