import { basename } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { freeze, type Patch } from 'immer'
import { checked } from '#game/campaign/engine'
import { campaignSchema, type Campaign } from '#game/campaign/schema'
import { Refusal } from '#game/dice/refusal'
import { Ledger } from './ledger'
import type { LockedFile } from './locked-file'
import { versionAfter, type Migration } from './migrations'
import { PictureShelf, type Span } from './pictures'
import { causeOf } from './problems'
import { MAX_CAMPAIGN_BYTES, versionIn, type FileRecord } from './records'
import { applyInPlace, canApply } from './replay'
import { scanLines, type LineReader } from './scan'

const HEADER_BYTES = 1024
const LOG_START = /^\{"kind":"log","count":(\d+),/

export interface Contents {
  /** The format that the file is in. `state` is in the current one. */
  version: number
  state: Campaign
  ledger: Ledger
  pictures: PictureShelf
  /** How many action, undo and redo records the file holds. */
  actionCount: number
  /** The last record is whole but lacks its line break. */
  unterminated: boolean
  /** `state` holds defaults that the file does not. */
  defaultsAdded: boolean
}

/** Rebuilds a campaign from its lines. */
class Replay implements LineReader {
  readonly ledger = new Ledger()
  readonly pictures = new PictureShelf()
  state: unknown
  lineNumber = 0
  actionCount = 0

  picture(hash: string, span: Span): void {
    this.lineNumber++
    this.pictures.place(hash, span)
  }

  line(bytes: Buffer): void {
    if (++this.lineNumber === 1) return
    const [, count] = LOG_START.exec(bytes.toString('latin1', 0, 32)) ?? []
    // The copy lets go of the chunk that the line came in.
    if (count) return void this.ledger.addLog(Number(count), Buffer.from(bytes))
    const line = bytes.toString().trim()
    if (line) this.record(JSON.parse(line), line)
  }

  private record(record: FileRecord, line: string): void {
    switch (record.kind) {
      case 'snapshot':
        this.state = record.state
        return
      case 'log':
        this.ledger.addLog(record.entries.length, record.entries)
        return
      case 'action':
        if (typeof record.label !== 'string' || !Array.isArray(record.inverses)) throw new Error('not an action')
        this.apply(record.patches)
        this.ledger.act(record, line)
        break
      case 'undo':
        this.apply(this.ledger.next('undo').inverses)
        this.ledger.undo()
        break
      case 'redo':
        this.apply(this.ledger.next('redo').patches)
        this.ledger.redo()
        break
      default:
        throw new Error('not a record')
    }
    this.actionCount++
  }

  private apply(patches: Patch[]): void {
    // Actions ahead of the first snapshot are already part of it.
    if (this.state === undefined) return
    if (!canApply(this.state, patches)) this.state = campaignSchema.parse(this.state)
    applyInPlace(this.state, patches)
  }
}

function isJson(bytes: Buffer): boolean {
  try {
    JSON.parse(bytes.toString())
    return true
  } catch {
    return false
  }
}

/** Reads a campaign without changing a byte of it, and marks where its whole records end. */
export async function readCampaign(file: LockedFile, migrations: readonly Migration[]): Promise<Contents> {
  const name = basename(file.path)
  const damaged = (how: string, cause?: unknown): Refusal =>
    new Refusal(`“${name}” is damaged: ${how}. It has been left as it is.`, { cause })
  if (!file.size) throw new Refusal(`“${name}” is empty.`)
  const version = versionIn(await file.read(0, HEADER_BYTES), name)
  if (version > versionAfter(migrations))
    throw new Refusal(`“${name}” was saved by a newer version of Petal Screen. Update this one to open it.`)
  if (file.size > MAX_CAMPAIGN_BYTES) throw new Refusal(`“${name}” is too large: a campaign can be at most 1 GB.`)

  const replay = new Replay()
  let unterminated: boolean
  try {
    const tail = await scanLines(file, replay)
    // A picture is named only by later lines, so one that ends the file can go with the torn ones.
    unterminated = !tail.includes('{"kind":"picture"') && isJson(tail)
    if (unterminated) replay.line(tail)
    else file.end = file.size - tail.length
  } catch (error) {
    throw error instanceof Error && 'syscall' in error
      ? error
      : damaged(`line ${replay.lineNumber} cannot be read`, error)
  }
  if (replay.state === undefined) throw damaged('it ends before the campaign begins')

  const stored = migrations.slice(version - 1).reduce<unknown>((state, migrate) => migrate(state), replay.state)
  let state: Campaign
  try {
    state = freeze(checked(campaignSchema, stored), true)
  } catch (error) {
    throw damaged(`it holds a value that cannot be. ${causeOf(error)}`, error)
  }
  const { ledger, pictures, actionCount } = replay
  return {
    version,
    state,
    ledger,
    pictures,
    actionCount,
    unterminated,
    defaultsAdded: !isDeepStrictEqual(state, stored),
  }
}
