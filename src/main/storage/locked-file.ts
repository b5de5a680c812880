import type { BigIntStats } from 'node:fs'
import { open, realpath, stat, type FileHandle } from 'node:fs/promises'
import { basename } from 'node:path'
import { Refusal } from '#game/dice/refusal'
import { lock, type Unlock } from './lock'
import { codeOf } from './problems'
import { writeWhole, type Chunks } from './whole-file'

/** The file was replaced, moved, deleted or written to by something else. */
export class ChangedUnderneath extends Error {}

/** The bytes of one file that this process alone should be writing. */
export class LockedFile {
  /** Where the next append goes. Anything beyond is a torn line. */
  end: number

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

  get size(): number {
    return Number(this.known.size)
  }

  async read(offset: number, length: number): Promise<Buffer> {
    const { buffer, bytesRead } = await this.reader.read(Buffer.allocUnsafe(length), 0, length, offset)
    return buffer.subarray(0, bytesRead)
  }

  /** Resolves once `bytes` are on disk. After a failure the same bytes can be appended again. */
  async append(bytes: Buffer): Promise<void> {
    const writer = await open(this.path, 'r+').catch(missingIsChanged)
    try {
      this.expectUnchanged(await writer.stat({ bigint: true }))
      try {
        if (this.size > this.end) await writer.truncate(this.end)
        for (let done = 0; done < bytes.length;)
          done += (await writer.write(bytes, done, bytes.length - done, this.end + done)).bytesWritten
        await writer.datasync()
      } catch (error) {
        this.known = await writer.stat({ bigint: true })
        throw error
      }
    } finally {
      await writer.close()
    }
    this.end += bytes.length
    this.known.size = BigInt(this.end)
  }

  /** Swaps the whole content at once. */
  async replace(chunks: Chunks): Promise<void> {
    let readerClosed = false
    try {
      await writeWhole(this.path, chunks, async () => {
        this.expectUnchanged(await stat(this.path, { bigint: true }).catch(missingIsChanged))
        // Windows will not rename over a file that is open.
        await this.reader.close()
        readerClosed = true
      })
    } finally {
      if (readerClosed) this.reader = await open(this.path, 'r')
    }
    this.known = await this.reader.stat({ bigint: true })
    this.end = this.size
  }

  async close(): Promise<void> {
    await this.reader.close().finally(this.unlock)
  }

  private expectUnchanged({ dev, ino, size }: BigIntStats): void {
    if (dev !== this.known.dev || ino !== this.known.ino || size !== this.known.size) throw new ChangedUnderneath()
  }
}

function missingIsChanged(error: unknown): never {
  throw codeOf(error) === 'ENOENT' ? new ChangedUnderneath() : error
}
