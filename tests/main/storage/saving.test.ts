import { randomBytes } from 'node:crypto'
import {
  appendFile,
  chmod,
  copyFile,
  open as openHandle,
  readFile,
  rename,
  rm,
  utimes,
  writeFile,
} from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { setTimeout as pause } from 'node:timers/promises'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { SPENT_RECORD_LIMIT } from '#main/storage/campaign-file'
import { scratchFolder } from '../scratch'
import { act, kindsIn, logOf, newFile, open, reopen, tick } from './files'

const picture = (size: number) => ({ type: 'image/png', bytes: randomBytes(size) })

/** As some editors save: into the same file, and here with as many bytes as before. */
async function editInPlace(path: string): Promise<void> {
  // File times tick every few milliseconds.
  await pause(25)
  await writeFile(path, (await readFile(path, 'utf8')).replace('"Night"', '"Light"'), { flag: 'r+' })
}

describe('when the file is not as it was left', () => {
  it('keeps what it cannot write, and saves it by itself once the drive is back', async () => {
    const file = await open(await newFile())
    const away = join(await scratchFolder(), 'away')
    await rename(dirname(file.path), away)
    tick(file, 2)
    expect(await file.whyUnsaved()).toBe('The file or its folder is missing.')
    tick(file)
    expect(file.status.state).toBe('failing')

    await rename(away, dirname(file.path))
    await vi.waitFor(() => expect(file.status.state).toBe('saved'), 10_000)
    expect(logOf(await reopen(file))).toEqual(['Minute 481', 'Minute 482', 'Minute 483'])
  })

  it.each<[string, (path: string) => Promise<unknown>]>([
    ['added to', (path) => appendFile(path, '{"kind":"undo"}\n')],
    ['replaced', (path) => copyFile(path, `${path}.sync`).then(() => rename(`${path}.sync`, path))],
    ['edited without changing its length', editInPlace],
    ['deleted', (path) => rm(path)],
  ])('goes on in a named copy if it was %s', async (_how, meddle) => {
    const path = await newFile()
    const moved = vi.fn()
    let file = await open(path, { moved })
    const map = picture(1000)
    const hash = file.addPicture(map)
    act(file, 'Add a map', (draft) => (draft.name = hash))
    await file.whyUnsaved()
    await meddle(path)
    const theirs = await readFile(path).catch(() => 'gone')

    tick(file)
    await file.whyUnsaved()
    tick(file)
    file = await reopen(file)
    expect(moved).toHaveBeenCalledExactlyOnceWith(expect.stringContaining('“Night (continued).petal”'))
    expect(logOf(file)).toEqual(['Add a map', 'Minute 481', 'Minute 482'])
    expect(await file.picture(hash)).toEqual(map)
    expect(await readFile(path).catch(() => 'gone')).toEqual(theirs)
  })

  it('stays in a file whose dates and permissions alone have changed', async () => {
    const path = await newFile()
    const file = await open(path)
    for (const meddle of [() => utimes(path, 1, 1), () => chmod(path, 0o600), () => utimes(path, 2, 2)]) {
      tick(file)
      await file.whyUnsaved()
      await meddle()
    }
    tick(file)
    expect(await reopen(file)).toMatchObject({ path, state: { clock: 484 } })
  })

  it.each([
    ['ENOSPC', 'The disk is full.'],
    ['EROFS', 'The drive is read-only.'],
    ['EIO', 'The drive is not answering.'],
  ])('names %s, and writes each action once when the drive recovers', async (code, reason) => {
    const file = await open(await newFile())
    const handle = await openHandle(file.path)
    const sync = vi.spyOn(Object.getPrototypeOf(handle), 'datasync').mockRejectedValue({ code })
    onTestFinished(() => sync.mockRestore())
    await handle.close()
    tick(file, 2)
    expect(await file.whyUnsaved()).toBe(reason)
    sync.mockRestore()
    expect(await file.whyUnsaved()).toBeUndefined()
    expect(logOf(await reopen(file))).toEqual(['Minute 481', 'Minute 482'])
  })

  it('goes on elsewhere when asked, after a first choice that fails', async () => {
    const file = await open(await newFile())
    const elsewhere = join(await scratchFolder(), 'Elsewhere.petal')
    await rm(dirname(file.path), { recursive: true })
    tick(file, 2)
    await expect(file.goOnAt(join(elsewhere, 'no', 'folder'))).rejects.toThrow('missing')
    expect(await file.whyUnsaved()).toContain('missing')
    const moving = file.goOnAt(elsewhere)
    tick(file)
    await moving
    tick(file)
    expect(await file.whyUnsaved()).toBeUndefined()
    expect(file.path).toBe(elsewhere)
    expect(logOf(await reopen(file))).toEqual(['Minute 481', 'Minute 482', 'Minute 483', 'Minute 484'])
  })
})

describe('pictures', () => {
  it('are stored once, and read back before and after they reach the disk', async () => {
    let file = await open(await newFile())
    const pictures = [0, 1, 2, 3, 3_000_000].map(picture)
    const hashes = [...pictures, ...pictures].map((each) => file.addPicture(each))
    const expectAll = async (): Promise<void> => {
      for (const [index, { bytes }] of pictures.entries())
        expect((await file.picture(hashes[index] ?? '')).bytes.equals(bytes)).toBe(true)
    }
    tick(file)
    await expectAll()
    file = await reopen(file)
    await expectAll()
    expect(file.state.clock).toBe(481)
    expect((await kindsIn(file.path)).filter((kind) => kind === 'picture')).toHaveLength(5)
  })

  it('outlast compaction only if the state or its history names them', async () => {
    let file = await open(await newFile())
    const [inState = '', inHistory = '', unused = ''] = [10, 20, 30].map((size) => file.addPicture(picture(size)))
    file = await reopen(file)
    tick(file, SPENT_RECORD_LIMIT + 1000)
    for (const hash of [inHistory, inState]) act(file, 'Show a map', (draft) => (draft.name = hash))
    await file.whyUnsaved()
    expect((await file.picture(inState)).bytes).toHaveLength(10)
    file = await reopen(file)
    expect((await file.picture(inHistory)).bytes).toHaveLength(20)
    await expect(file.picture(unused)).rejects.toThrow('missing')
  })

  it('are skipped on opening, so damage to one costs only that one', async () => {
    const first = await open(await newFile())
    const hash = first.addPicture(picture(300))
    tick(first)
    await first.close()
    const text = await readFile(first.path, 'utf8')
    await writeFile(first.path, text.replace(/"data":"..../, '"data":"\0\0\0\0'))
    const file = await open(first.path)
    await expect(file.picture(hash)).rejects.toThrow('damaged')
    await file.close()

    await writeFile(first.path, text.replace('"length":300', '"length":900000'))
    await expect(open(first.path)).rejects.toThrow('is damaged: line 3')
  })

  it('are mended by being added again', async () => {
    const picture = { type: 'image/png', bytes: Buffer.alloc(300) }
    const first = await open(await newFile())
    const hash = first.addPicture(picture)
    await first.close()
    await writeFile(first.path, (await readFile(first.path, 'utf8')).replace('AAAA', 'BBBB'))
    const file = await open(first.path)
    await expect(file.picture(hash)).rejects.toThrow('damaged')
    file.addPicture(picture)
    expect(await (await reopen(file)).picture(hash)).toEqual(picture)
  })

  it('have a limit', async () => {
    const file = await open(await newFile())
    expect(() => file.addPicture({ type: 'image/png', bytes: Buffer.alloc(25 * 2 ** 20 + 1) })).toThrow('25 MB')
  })
})
