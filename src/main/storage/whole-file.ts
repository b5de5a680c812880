import { createReadStream } from 'node:fs'
import { open, rm, stat, writeFile } from 'node:fs/promises'
import { basename, dirname, extname, join } from 'node:path'
import stubborn from 'stubborn-fs'
import { codeOf } from './problems'
import { EXTENSION } from './records'

export type Chunks = AsyncIterable<Uint8Array> | Iterable<Uint8Array>

/** On Windows a virus scanner or sync client can hold a file for a moment. */
const patientRename = stubborn.retry.rename({ timeout: 5000 })
const LONGEST_STEM = 50

/** Opens the file only once its first chunk is wanted. */
export async function* chunksOf(path: string): AsyncGenerator<Buffer> {
  yield* createReadStream(path)
}

/** Puts `chunks` at `path` whole or not at all. `beforeSwap` runs once they are on disk, and may throw to call it off. */
export async function writeWhole(path: string, chunks: Chunks, beforeSwap?: () => Promise<void>): Promise<void> {
  const draft = `${path}.writing`
  const existing = await stat(path).catch(() => undefined)
  const handle = await open(draft, 'w', existing?.mode)
  try {
    try {
      await writeFile(handle, chunks)
      await handle.sync()
    } finally {
      await handle.close()
    }
    await beforeSwap?.()
    await patientRename(draft, path)
  } catch (error) {
    await rm(draft, { force: true })
    throw error
  }
  await syncFolder(dirname(path))
}

async function syncFolder(folder: string): Promise<void> {
  try {
    const handle = await open(folder, 'r')
    await handle.sync().finally(() => handle.close())
  } catch {
    // Windows and some network drives cannot sync a folder, and the file is in place all the same.
  }
}

export const stemOf = (path: string): string => basename(path, extname(path))

/** A campaign's name as every system accepts it for a file. */
export function safeStem(name: string): string {
  const letters = [...name.replace(/[\p{Cc}<>:"/\\|?*\s]+/gu, ' ')].slice(0, LONGEST_STEM)
  const stem = letters.join('').replace(/^[ .]+|[ .]+$/g, '')
  return /^(con|prn|aux|nul|com\d|lpt\d)?(\.|$)/i.test(stem) ? `Campaign ${stem}`.trim() : stem
}

/** Has `write` fill a campaign file under a name not yet taken, and returns its path. */
export async function underFreeName(
  folder: string,
  stem: string,
  write: (path: string) => Promise<unknown>,
): Promise<string> {
  for (let number = 1; ; number++) {
    const path = join(folder, `${stem}${number > 1 ? ` ${number}` : ''}${EXTENSION}`)
    try {
      await writeFile(path, '', { flag: 'wx' })
    } catch (error) {
      if (codeOf(error) === 'EEXIST') continue
      throw error
    }
    try {
      await write(path)
      return path
    } catch (error) {
      await rm(path, { force: true })
      throw error
    }
  }
}
