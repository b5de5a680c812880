import { describeClock, inTsolyani } from '#game/core/time'

export const describeDue = (clock: number, minutes: number): string =>
  `${describeClock(clock + minutes)}, in ${inTsolyani(minutes)}`
