import type { Face } from '../dice/dice'

export interface LogEntry {
  /** The game clock. */
  time: number
  text: string
  /** Every die thrown on the way to this entry. */
  dice?: Face[]
}
