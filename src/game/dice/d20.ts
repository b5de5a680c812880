import type { Dice } from './dice'
import type { Edge } from './notation'

/** An attribute test as the player meets it. */
export interface Test {
  /** The attribute less all that is added to the die. It may lie outside 1–19. */
  score: number
  edge?: Edge | undefined
}

export type Verdict = 'critical' | 'pass' | 'cost' | 'fail' | 'fumble'

/** The highest die that succeeds: a natural 1 always does and a natural 20 never. */
export const highestSuccess = ({ score }: Test): number => Math.min(19, Math.max(1, score))

export function judge({ score }: Test, face: number): Verdict {
  if (face === 1) return 'critical'
  if (face === 20) return 'fumble'
  return face < score ? 'pass' : face === score ? 'cost' : 'fail'
}

export const succeeded = (verdict: Verdict): boolean => verdict !== 'fail' && verdict !== 'fumble'

/** The die that counts, which is all that is typed of a roll made by hand. Low is good on a test. */
export function rollD20(dice: Dice, edge?: Edge, byHand?: number): number {
  const first = dice(20, byHand)
  if (!edge || byHand !== undefined) return first
  return edge === 'advantage' ? Math.min(first, dice(20)) : Math.max(first, dice(20))
}

/** Any Advantage cancels any Disadvantage. */
export function netEdge(advantage: boolean, disadvantage: boolean): Edge | undefined {
  if (advantage === disadvantage) return undefined
  return advantage ? 'advantage' : 'disadvantage'
}
