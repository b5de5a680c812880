import type { LogLine } from './contract'

/** A run of the log without a long pause in real time. */
export interface Sitting {
  /** The number of its first line, by which it is asked for. */
  id: number
  /** Which game night it is. Without one it was preparation: the game clock stood still. */
  night?: number
  /** Real times, in milliseconds since 1970. */
  began?: number
  ended?: number
  /** The game clock as it began and ended. */
  from: number
  to: number
  count: number
}

export interface LogQuery {
  /** The referee's log, or what the player display showed. */
  source: 'log' | 'seen'
  /** Words that a line must all hold. */
  text?: string
  sitting?: number
  day?: number
}

export interface LogRow extends LogLine {
  /** On the first row of each sitting and of each game day. */
  heading?: { sitting?: Sitting }
}

export interface Recap {
  /** The latest game night or, before the first, the latest sitting. */
  sitting?: Sitting
  /** How it ended, oldest first. */
  log: LogLine[]
  seen: LogLine[]
}

export interface JournalRequests {
  /** Oldest first. */
  'journal.sittings'(): Sitting[]
  'journal.rows'(query: LogQuery & { offset: number; count: number }): { total: number; rows: LogRow[] }
  /** Asking for it ends the campaign's `recapDue`. */
  'journal.recap'(): Recap
  /** Of one sitting or the whole campaign. */
  'journal.export'(wanted: { audience: 'players' | 'referee'; sitting?: number }): {
    fileName: string
    markdown: string
  }
}
