import { basename, dirname } from 'node:path'
import pLimit from 'p-limit'
import { Refusal } from '#game/dice/refusal'
import type { SaveStatus } from '#ipc/contract'
import { ChangedUnderneath, LockedFile } from './locked-file'
import type { PictureShelf, Span } from './pictures'
import { MAX_CAMPAIGN_BYTES } from './records'
import { stemOf, underFreeName, writeWhole, type Chunks } from './whole-file'
import { WriteQueue } from './write-queue'

const LINE_BREAK = Buffer.from('\n')
const LINES_PER_WRITE = 200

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

const joined = (lines: (string | Buffer)[]): Buffer =>
  Buffer.concat(lines.flatMap((line) => [typeof line === 'string' ? Buffer.from(line) : line, LINE_BREAK]))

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
    return this.inTurn(() => writeWhole(path, this.whole().chunks))
  }

  async compact(): Promise<void> {
    const { chunks, spans } = this.whole()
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
    const original = this.file
    const held = waiting.length
    const { chunks, spans, lost } = this.whole()
    await underFreeName(dirname(original.path), `${stemOf(original.path)} (continued)`, async (path) => {
      await writeWhole(path, chunks)
      this.file = await LockedFile.open(path)
    })
    this.source.pictures.moveTo(spans)
    await original.close().catch(() => undefined)
    this.listener.moved(
      `“${basename(original.path)}” was changed or moved by something else, so play goes on in “${basename(this.path)}”.` +
        (lost.length ? ' Some pictures could not be brought along.' : ''),
    )
    return held
  }

  /** The campaign at this instant as a whole file. `spans` and `lost` fill as `chunks` is read. */
  private whole(): { chunks: Chunks; spans: Map<string, Span>; lost: string[] } {
    const { file } = this
    const { pictures } = this.source
    const lines = this.source.lines()
    const hashes = pictures.pruneTo(lines)
    const spans = new Map<string, Span>()
    const lost: string[] = []

    async function* chunks(): AsyncGenerator<Buffer> {
      let offset = 0
      const counted = (chunk: Buffer): Buffer => {
        offset += chunk.length
        return chunk
      }
      yield counted(joined(lines.splice(0, 1)))
      for (const hash of hashes) {
        const line = await pictures.line(hash, file)
        if (!line) lost.push(hash)
        else {
          spans.set(hash, { offset, length: line.length })
          yield counted(joined([line]))
        }
      }
      while (lines.length) yield joined(lines.splice(0, LINES_PER_WRITE))
    }
    return { chunks: chunks(), spans, lost }
  }
}

const sizeOf = (lines: readonly QueuedLine[]): number =>
  lines.reduce((bytes, { line }) => bytes + Buffer.byteLength(line) + LINE_BREAK.length, 0)
