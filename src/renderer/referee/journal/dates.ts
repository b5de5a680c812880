import { dayOf } from '#game/core/time'
import type { Sitting } from '#ipc/journal'

const realDay = new Intl.DateTimeFormat(undefined, {
  weekday: 'short',
  day: 'numeric',
  month: 'short',
  year: 'numeric',
}).format

export const realMoment = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' }).format

export const sittingName = ({ night }: Sitting): string => (night ? `Night ${night}` : 'Preparation')

const sittingDays = ({ from, to }: Sitting): string =>
  dayOf(from) === dayOf(to) ? `Day ${dayOf(from)}` : `Days ${dayOf(from)}–${dayOf(to)}`

export const sittingDates = (sitting: Sitting): string =>
  sittingDays(sitting) + (sitting.began ? ` · ${realDay(sitting.began)}` : '')

export const sittingTitle = (sitting: Sitting): string =>
  sittingName(sitting) + (sitting.began ? `, ${realDay(sitting.began)}` : '')
