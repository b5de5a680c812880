import type { Face } from '../dice/dice'

export interface LogEntry {
  /** The game clock. */
  time: number
  text: string
  /** Every die thrown on the way to this entry. */
  dice?: Face[]
  /** The real time, in milliseconds since 1970. The game has no such clock, so main adds it. */
  at?: number
  /** Where the action left the game clock, if that is not `time`. Main adds it to an action's last entry. */
  until?: number
  /** The referee began a game night here. */
  night?: true
}
