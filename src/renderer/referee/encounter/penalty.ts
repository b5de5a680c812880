import type { CombatState } from '#game/combat/schema'
import { penaltyRange } from '#game/encounters/card'

/** As `+2` or `+0 to +2`; empty where nobody has a penalty. */
export function penaltyFigure(state: CombatState, hd: number): string {
  const [least, most] = penaltyRange(state, hd)
  return most ? (least === most ? `+${most}` : `+${least} to +${most}`) : ''
}

export function describePenalty(state: CombatState, hd: number): string {
  const figure = penaltyFigure(state, hd)
  return figure && `party rolls at ${figure}`
}
