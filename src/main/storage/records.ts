import type { Patch } from 'immer'
import type { LogEntry } from '#game/core/log'
import { Refusal } from '#game/dice/refusal'

export const EXTENSION = '.petal'
export const MAX_CAMPAIGN_BYTES = 2 ** 30
const FORMAT = 'petal-screen'

/** One undo step. */
export interface Action {
  label: string
  patches: Patch[]
  inverses: Patch[]
  log: LogEntry[]
  /** What it put on the player display. */
  seen?: LogEntry[]
}

/** The referee's log, and what the players have seen. */
export type EntryKind = 'log' | 'seen'

/** One line of a campaign file. `kind` comes first and bulk last, so that a reader can tell what to skip. */
export type FileRecord =
  | { kind: 'header'; format: typeof FORMAT; version: number }
  | { kind: 'snapshot'; state: unknown }
  | ({ kind: 'action' } & Action)
  | { kind: 'undo' | 'redo' }
  | { kind: EntryKind; count: number; entries: LogEntry[] }
  | { kind: 'picture'; hash: string; type: string; length: number; data: string }

/** Lines are held without their line break. */
export const lineOf = (record: FileRecord): string => JSON.stringify(record)

export const headerLine = (version: number): string => lineOf({ kind: 'header', format: FORMAT, version })

/** The format version that the start of a file declares. */
export function versionIn(start: Buffer, fileName: string): number {
  // Unlike `Buffer.toString`, this drops the byte order mark that a text editor may have added.
  const [firstLine = ''] = new TextDecoder().decode(start).split('\n', 1)
  const notCampaign = new Refusal(`“${fileName}” is not a Petal Screen campaign.`)
  let header: Partial<Record<string, unknown>> | null
  try {
    header = JSON.parse(firstLine)
  } catch {
    throw notCampaign
  }
  const version = header?.kind === 'header' && header.format === FORMAT && header.version
  if (typeof version !== 'number' || !Number.isInteger(version) || version < 1) throw notCampaign
  return version
}
