import { copyFile } from 'node:fs/promises'
import { dirname } from 'node:path'
import { applyPatches, type Patch } from 'immer'
import type { Campaign } from '#game/campaign/schema'
import type { LogEntry } from '#game/core/log'
import { Refusal } from '#game/dice/refusal'
import type { Change, History, LogLine, SaveStatus } from '#ipc/contract'
import type { EntryList } from './entry-list'
import { lock } from './lock'
import { ChangedUnderneath, LockedFile } from './locked-file'
import { MIGRATIONS, versionAfter } from './migrations'
import { decodePicture, encodePicture, type Picture } from './pictures'
import { explained } from './problems'
import { readCampaign, type Contents } from './read'
import { lineOf, type Action } from './records'
import { checkChange, missingDefaults } from './validation'
import { campaignLines, snapshotLine } from './whole-campaign'
import { chunksOf, stemOf, underFreeName } from './whole-file'
import { CampaignWriter, type QueuedLine, type SaveListener } from './writer'

/** Compaction is due once it would drop this many action, undo and redo records. */
export const SPENT_RECORD_LIMIT = 5000

/** An open campaign. Each change takes effect at once and is queued for the disk. */
export class CampaignFile {
  private readonly writer: CampaignWriter
  /** Lines to go ahead of the first change, so that merely opening a campaign writes nothing. */
  private owed: QueuedLine[] = []
  /** Rises with every change since opening. */
  revision = 0
  private copiedRevision: number | undefined

  private constructor(
    file: LockedFile,
    private readonly contents: Contents,
    version: number,
    listener: SaveListener,
  ) {
    const { pictures } = contents
    const lines = () => campaignLines(version, contents)
    this.writer = new CampaignWriter(file, { pictures, lines, claimCompaction: () => this.claimCompaction() }, listener)
    if (contents.unterminated) this.owed.push({ line: '' })
    if (contents.defaultsAdded) this.owed.push({ line: snapshotLine(this.state) })
  }

  static open(path: string, listener: SaveListener, migrations = MIGRATIONS): Promise<CampaignFile> {
    return explained('open', path, async () => {
      const file = await LockedFile.open(path)
      try {
        const contents = await readCampaign(file, migrations)
        const version = versionAfter(migrations)
        const campaign = new CampaignFile(file, contents, version, listener)
        if (contents.version < version) await campaign.upgrade()
        return campaign
      } catch (error) {
        await file.close()
        throw error
      }
    })
  }

  get path(): string {
    return this.writer.path
  }

  get state(): Campaign {
    return this.contents.state
  }

  get history(): History {
    return this.contents.ledger.history
  }

  get status(): SaveStatus {
    return this.writer.queue.status
  }

  get log(): EntryList {
    return this.contents.ledger.log
  }

  /** What the player display has shown. */
  get seen(): EntryList {
    return this.contents.ledger.seen
  }

  /** It ended part of the way through a record when it was opened. */
  get wasTorn(): boolean {
    return this.contents.torn
  }

  commit(state: Campaign, { label, patches, inverses, log, seen }: Action): Change {
    checkChange(state, patches)
    const action = { label, patches, inverses, log, ...(seen?.length && { seen }) }
    const line = lineOf({ kind: 'action', ...action })
    this.advance(state, [line])
    return this.changeOf(patches, this.contents.ledger.act(action, line), [])
  }

  /** Records what the players were shown between actions, which no undo takes back. */
  addSeen(entries: LogEntry[]): void {
    if (!entries.length) return
    this.enqueue([{ line: lineOf({ kind: 'seen', count: entries.length, entries }) }])
    this.seen.add(entries.length, entries)
  }

  undo(): Change {
    const { ledger } = this.contents
    return this.changeOf(this.travel('undo', ledger.next('undo').inverses), [], ledger.undo())
  }

  redo(): Change {
    const { ledger } = this.contents
    return this.changeOf(this.travel('redo', ledger.next('redo').patches), ledger.redo(), [])
  }

  /** Returns the hash by which the state can name it. */
  addPicture(picture: Picture): string {
    const { pictures } = this.contents
    const { hash, line } = encodePicture(picture)
    if (!pictures.has(hash)) {
      this.enqueue([{ line, pictureHash: hash }])
      pictures.place(hash, line)
    }
    pictures.keep(hash)
    return hash
  }

  async picture(hash: string): Promise<Picture> {
    const line = await explained('read', this.path, () => this.writer.pictureLine(hash))
    const picture = line && decodePicture(hash, line.toString())
    if (picture) return picture
    this.contents.pictures.distrust(hash)
    throw new Refusal(`That picture is ${line ? 'damaged in' : 'missing from'} the campaign file.`)
  }

  saveCopy(path: string): Promise<void> {
    return explained('save', path, async () => {
      const unlock = await lock(path)
      const { revision } = this
      await this.writer.copyTo(path).finally(unlock)
      this.copiedRevision = revision
    })
  }

  /** A copy that the referee did not choose, and that therefore does not excuse closing unsaved. */
  backUpTo(path: string): Promise<void> {
    return this.writer.copyTo(path)
  }

  goOnAt(path: string): Promise<void> {
    return explained('save', path, () => this.writer.goOnAt(path))
  }

  /** Swaps the file's content for that of the campaign at `path`. Nothing but closing may follow. */
  overwriteWith(path: string): Promise<void> {
    return explained('restore', this.path, async () => {
      await this.writer.overwrite(chunksOf(path)).catch((error: unknown) => {
        if (!(error instanceof ChangedUnderneath)) throw error
        throw new Refusal(
          'Something else has changed the campaign’s file. Close it, then restore from the first screen.',
        )
      })
    })
  }

  /** Tries to save now. If closing would still lose something, says why. */
  async whyUnsaved(): Promise<string | undefined> {
    const status = await this.writer.queue.flush()
    return status.state === 'failing' && this.copiedRevision !== this.revision ? status.reason : undefined
  }

  close(): Promise<void> {
    return this.writer.close()
  }

  private travel(kind: 'undo' | 'redo', patches: Patch[]): Patch[] {
    const reached = applyPatches(this.state, patches)
    const defaults = missingDefaults(reached, patches)
    const state = applyPatches(reached, defaults)
    this.advance(state, [lineOf({ kind }), ...(defaults.length ? [snapshotLine(state)] : [])])
    return [...patches, ...defaults]
  }

  private advance(state: Campaign, lines: string[]): void {
    this.enqueue(lines.map((line) => ({ line })))
    this.contents.state = state
    this.contents.actionCount++
  }

  private enqueue(lines: QueuedLine[]): void {
    this.writer.add([...this.owed, ...lines])
    this.owed = []
    this.revision++
  }

  private changeOf(patches: Patch[], logged: LogLine[], retracted: number[]): Change {
    return { patches, logged, retracted, history: this.history }
  }

  private claimCompaction(): boolean {
    const { recordCount } = this.contents.ledger
    if (this.contents.actionCount - recordCount < SPENT_RECORD_LIMIT) return false
    this.contents.actionCount = recordCount
    return true
  }

  /** Patches in an older format would not fit the migrated state, so undo starts afresh. */
  private async upgrade(): Promise<void> {
    const stem = `${stemOf(this.path)} (format ${this.contents.version} backup)`
    await underFreeName(dirname(this.path), stem, (backup) => copyFile(this.path, backup))
    this.contents.ledger.forgetActions()
    await this.writer.compact()
    this.owed = []
  }
}
