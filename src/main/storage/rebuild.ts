import type { Patch } from 'immer'
import { campaignSchema } from '#game/campaign/schema'
import { Ledger } from './ledger'
import { PictureShelf, type Span } from './pictures'
import type { EntryKind, FileRecord } from './records'
import { applyInPlace, canApply } from './replay'
import type { LineReader } from './scan'

const ENTRIES_START = /^\{"kind":"(log|seen)","count":(\d+),/

/** Rebuilds a campaign from its lines. A line that cannot be used throws, and leaves the state as it was. */
export class Rebuild implements LineReader {
  readonly ledger = new Ledger()
  readonly pictures = new PictureShelf()
  state: unknown
  lineNumber = 0
  actionCount = 0
  private defaultsFilled = false

  picture(hash: string, span: Span): void {
    this.lineNumber++
    this.pictures.place(hash, span)
  }

  line(bytes: Buffer): void {
    if (++this.lineNumber === 1) return
    const [, kind, count] = ENTRIES_START.exec(bytes.toString('latin1', 0, 32)) ?? []
    // The copy lets go of the chunk that the line came in.
    if (kind) return void this.ledger[kind as EntryKind].add(Number(count), Buffer.from(bytes))
    const line = bytes.toString().trim()
    if (line) this.record(JSON.parse(line), line)
  }

  undo(): void {
    this.apply(this.ledger.next('undo').inverses)
    this.ledger.undo()
  }

  private record(record: FileRecord, line: string): void {
    switch (record.kind) {
      case 'snapshot':
        this.state = record.state
        this.defaultsFilled = false
        return
      case 'log':
      case 'seen':
        this.ledger[record.kind].add(record.entries.length, record.entries)
        return
      case 'action':
        if (typeof record.label !== 'string' || ![record.patches, record.inverses, record.log].every(Array.isArray))
          throw new Error('not an action')
        this.apply(record.patches)
        this.ledger.act(record, line)
        break
      case 'undo':
        this.undo()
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

  protected apply(patches: Patch[]): void {
    // Actions ahead of the first snapshot are already part of it.
    if (this.state === undefined) return
    if (!canApply(this.state, patches)) {
      if (!this.defaultsFilled) {
        this.defaultsFilled = true
        this.state = campaignSchema.parse(this.state)
      }
      if (!canApply(this.state, patches)) throw new Error('the action does not fit the state')
    }
    applyInPlace(this.state, patches)
  }
}
