import { dayOf } from '#game/core/time'
import type { Sitting } from '#ipc/journal'

export const realDay = (at: number): string =>
  new Date(at).toLocaleDateString(undefined, { weekday: 'short', day: 'numeric', month: 'short', year: 'numeric' })

export const realMoment = (at: number): string =>
  new Date(at).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' })

export const sittingName = ({ night }: Sitting): string => (night ? `Night ${night}` : 'Preparation')

export const sittingDays = ({ from, to }: Sitting): string =>
  dayOf(from) === dayOf(to) ? `Day ${dayOf(from)}` : `Days ${dayOf(from)}–${dayOf(to)}`

export const sittingTitle = (sitting: Sitting): string =>
  sittingName(sitting) + (sitting.began ? `, ${realDay(sitting.began)}` : '')
