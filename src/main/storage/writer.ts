import { basename, dirname } from 'node:path'
import pLimit from 'p-limit'
import { Refusal } from '#game/dice/refusal'
import type { SaveStatus } from '#ipc/contract'
import { lock } from './lock'
import { ChangedUnderneath, LockedFile } from './locked-file'
import type { PictureShelf } from './pictures'
import { MAX_CAMPAIGN_BYTES } from './records'
import { joined, LINE_BREAK, wholeCampaign, type UnreadPictures } from './whole-campaign'
import { stemOf, underFreeName, writeWhole, type Chunks } from './whole-file'
import { WriteQueue } from './write-queue'

export interface QueuedLine {
  line: string
  pictureHash?: string
}

export interface SaveListener {
  status(status: SaveStatus): void
  /** The campaign goes on in another file. */
  moved(explanation: string): void
}

/** The campaign as it stands in memory. */
export interface Source {
  pictures: PictureShelf
  /** Every line but the pictures. */
  lines(): (string | Buffer)[]
  /** True when compaction is due, and not again until it is due anew. */
  claimCompaction(): boolean
}

/** Keeps a file in step with a campaign: appends, compacts, and moves to a copy when the file is no longer its own. */
export class CampaignWriter {
  readonly queue: WriteQueue<QueuedLine>
  private readonly inTurn = pLimit(1)
  private waitingBytes = 0

  constructor(
    private file: LockedFile,
    private readonly source: Source,
    private readonly listener: SaveListener,
  ) {
    this.queue = new WriteQueue((waiting) => this.inTurn(() => this.write(waiting)), listener.status)
    file.memorise()
  }

  get path(): string {
    return this.file.path
  }

  /** Refuses, with nothing queued, what would take the file past its limit. */
  add(lines: QueuedLine[]): void {
    const bytes = sizeOf(lines)
    if (this.file.end + this.waitingBytes + bytes > MAX_CAMPAIGN_BYTES)
      throw new Refusal('A campaign can be at most 1 GB. Save a copy, which leaves out what is unused, and open that.')
    this.waitingBytes += bytes
    this.queue.add(lines)
  }

  pictureLine(hash: string): Promise<Buffer | undefined> {
    return this.inTurn(() => this.source.pictures.line(hash, this.file))
  }

  /** Works from memory, so it succeeds even while the campaign's own file cannot be written. */
  copyTo(path: string): Promise<void> {
    const unread = this.queue.status.state === 'failing' ? 'leave out' : 'fail'
    return this.inTurn(() => writeWhole(path, this.whole(unread).chunks))
  }

  /** Leaves the file as it is and goes on at `path`, with everything that was waiting to be written. */
  async goOnAt(path: string): Promise<void> {
    const unlock = await lock(path)
    await unlock()
    await this.queue.writeInstead((waiting) =>
      this.inTurn(async () => {
        const held = [...waiting]
        await this.moveTo(path, `Play goes on in ${path}. The old file is no longer kept up to date.`)
        this.waitingBytes -= sizeOf(held)
        return held.length
      }),
    )
  }

  /** Puts another campaign in the file. Nothing but closing may follow. */
  overwrite(chunks: Chunks): Promise<void> {
    return this.inTurn(() => this.file.replace(chunks))
  }

  async compact(): Promise<void> {
    const { chunks, spans } = this.whole('fail')
    await this.file.replace(chunks)
    this.source.pictures.moveTo(spans)
  }

  async close(): Promise<void> {
    await this.queue.stop()
    await this.inTurn(() => this.file.close())
  }

  private async write(waiting: readonly QueuedLine[]): Promise<number> {
    let count: number
    try {
      count = await this.append([...waiting])
    } catch (error) {
      if (!(error instanceof ChangedUnderneath)) throw error
      count = await this.moveToCopy(waiting)
    }
    if (this.source.claimCompaction()) {
      const held = waiting.length
      try {
        await this.compact()
        count = held
      } catch {
        // The longer file is as good, and the next append meets whatever was wrong.
      }
    }
    this.waitingBytes -= sizeOf(waiting.slice(0, count))
    return count
  }

  private async append(batch: QueuedLine[]): Promise<number> {
    let offset = this.file.end
    await this.file.append(joined(batch.map(({ line }) => line)))
    for (const { line, pictureHash } of batch) {
      const length = Buffer.byteLength(line)
      if (pictureHash) this.source.pictures.place(pictureHash, { offset, length })
      offset += length + LINE_BREAK.length
    }
    return batch.length
  }

  private async moveToCopy(waiting: readonly QueuedLine[]): Promise<number> {
    const { path } = this.file
    const reason = `“${basename(path)}” was changed or moved by something else, so play goes on in`
    let held = 0
    await underFreeName(dirname(path), `${stemOf(path)} (continued)`, (copy) => {
      held = waiting.length
      return this.moveTo(copy, `${reason} “${basename(copy)}”.`)
    })
    return held
  }

  private async moveTo(path: string, explanation: string): Promise<void> {
    const original = this.file
    const { chunks, spans, lost } = this.whole('leave out')
    await writeWhole(path, chunks)
    this.file = await LockedFile.open(path)
    this.file.memorise()
    this.source.pictures.moveTo(spans)
    await original.close().catch(() => undefined)
    this.listener.moved(explanation + (lost.length ? ' Some pictures could not be brought along.' : ''))
  }

  /** The campaign at this instant as a whole file. */
  private whole(unread: UnreadPictures) {
    return wholeCampaign(this.source.lines(), this.source.pictures, this.file, unread)
  }
}

const sizeOf = (lines: readonly QueuedLine[]): number =>
  lines.reduce((bytes, { line }) => bytes + Buffer.byteLength(line) + LINE_BREAK.length, 0)
