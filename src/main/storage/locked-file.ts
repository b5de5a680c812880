import { createHash, type Hash } from 'node:crypto'
import type { BigIntStats } from 'node:fs'
import { open, realpath, stat, type FileHandle } from 'node:fs/promises'
import { basename } from 'node:path'
import { Refusal } from '#game/dice/refusal'
import { lock, type Unlock } from './lock'
import { codeOf } from './problems'
import { writeWhole, type Chunks } from './whole-file'

const DIGEST_CHUNK_BYTES = 2 ** 20

/** The file was replaced, moved, deleted or written to by something else. */
export class ChangedUnderneath extends Error {}

/** The bytes of one file that this process alone should be writing. */
export class LockedFile {
  /** Where the next append goes. Anything beyond is a torn line. */
  end: number
  /** Of the bytes up to `end`. Nothing, if they could not be read undisturbed. */
  private digest: Promise<Hash | undefined> | undefined

  private constructor(
    readonly path: string,
    /** Kept open, so that pictures can still be read after the file is replaced or deleted. */
    private reader: FileHandle,
    private known: BigIntStats,
    private readonly unlock: Unlock,
  ) {
    this.end = this.size
  }

  static async open(wanted: string): Promise<LockedFile> {
    const path = await realpath(wanted)
    const found = await stat(path)
    if (!found.isFile())
      throw new Refusal(`“${basename(path)}” is ${found.isDirectory() ? 'a folder' : 'a device'}, not a campaign.`)
    const unlock = await lock(path)
    try {
      const reader = await open(path, 'r')
      return new LockedFile(path, reader, await reader.stat({ bigint: true }), unlock)
    } catch (error) {
      await unlock()
      throw error
    }
  }

  /** Holds a file only for as long as `work` reads it. */
  static async during<Result>(path: string, work: (file: LockedFile) => Promise<Result>): Promise<Result> {
    const file = await LockedFile.open(path)
    return work(file).finally(() => file.close())
  }

  get size(): number {
    return Number(this.known.size)
  }

  async read(offset: number, length: number): Promise<Buffer> {
    const { buffer, bytesRead } = await this.reader.read(Buffer.allocUnsafe(length), 0, length, offset)
    return buffer.subarray(0, bytesRead)
  }

  /** Takes note of the content, in the background, so that a later edit can be told from a mere change of dates. */
  memorise(): void {
    const { reader, known } = this
    this.digest = digestOf(reader, this.end)
      .then(async (digest) => ((await reader.stat({ bigint: true })).mtimeNs === known.mtimeNs ? digest : undefined))
      .catch(() => undefined)
  }

  /** Resolves once `bytes` are on disk. After a failure the same bytes can be appended again. */
  async append(bytes: Buffer): Promise<void> {
    const writer = await open(this.path, 'r+').catch(missingIsChanged)
    try {
      await this.expectUnchanged(writer)
      try {
        if (this.size > this.end) await writer.truncate(this.end)
        for (let done = 0; done < bytes.length;)
          done += (await writer.write(bytes, done, bytes.length - done, this.end + done)).bytesWritten
      } finally {
        // Before the sync, which is slow enough for another program to get an edit in.
        this.known = await writer.stat({ bigint: true })
      }
      await writer.datasync()
    } finally {
      await writer.close()
    }
    this.end += bytes.length
    this.known.size = BigInt(this.end)
    const digest = await this.digest
    digest?.update(bytes)
  }

  /** Swaps the whole content at once. */
  async replace(chunks: Chunks): Promise<void> {
    let readerClosed = false
    try {
      await writeWhole(this.path, chunks, async () => {
        const present = await open(this.path, 'r').catch(missingIsChanged)
        await this.expectUnchanged(present).finally(() => present.close())
        // Windows will not rename over a file that is open.
        await this.reader.close()
        readerClosed = true
      })
    } finally {
      if (readerClosed) this.reader = await open(this.path, 'r')
    }
    this.known = await this.reader.stat({ bigint: true })
    this.end = this.size
    this.memorise()
  }

  async close(): Promise<void> {
    await this.reader.close().finally(this.unlock)
  }

  /** Dates alone prove nothing, since sync clients, network drives and `chmod` all move them. The content decides. */
  private async expectUnchanged(present: FileHandle): Promise<void> {
    const remembered = await this.digest
    const { dev, ino, size, mtimeNs, ctimeNs } = await present.stat({ bigint: true })
    const { known } = this
    if (dev !== known.dev || ino !== known.ino || size !== known.size) throw new ChangedUnderneath()
    if (mtimeNs === known.mtimeNs && ctimeNs === known.ctimeNs) return
    const actual = await digestOf(present, this.end)
    if (!remembered?.copy().digest().equals(actual.digest())) throw new ChangedUnderneath()
  }
}

async function digestOf(file: FileHandle, length: number): Promise<Hash> {
  const digest = createHash('sha1')
  const buffer = Buffer.allocUnsafe(Math.min(length, DIGEST_CHUNK_BYTES))
  for (let offset = 0; offset < length; offset += buffer.length) {
    const { bytesRead } = await file.read(buffer, 0, Math.min(buffer.length, length - offset), offset)
    digest.update(buffer.subarray(0, bytesRead))
  }
  return digest
}

function missingIsChanged(error: unknown): never {
  throw codeOf(error) === 'ENOENT' ? new ChangedUnderneath() : error
}
