import { spawnSync } from 'node:child_process'
import { readdir, readFile, stat, truncate, writeFile } from 'node:fs/promises'
import { hostname } from 'node:os'
import { dirname } from 'node:path'
import { describe, expect, it } from 'vitest'
import { safeStem } from '#main/storage/whole-file'
import { HEADER, logOf, newFile, open, reopen, tick } from './files'

const header = JSON.stringify(HEADER)
const snapshot = '{"kind":"snapshot","state":{"name":"Night"}}'

describe('a file that cannot be opened', () => {
  it.each([
    ['', 'is empty'],
    ['Dear diary\n', 'is not a Petal Screen campaign'],
    ['null\n', 'is not a Petal Screen campaign'],
    ['{"kind":"header","format":"other","version":1}\n', 'is not a Petal Screen campaign'],
    [`${header.replace('1', '2')}\nanything`, 'newer version'],
    [`${header}\n`, 'ends before the campaign begins'],
    [`${header}\n${snapshot}\n{"kind":"act\n${snapshot}\n`, 'is damaged: line 3'],
    [`${header}\n${snapshot}\n{"kind":"undo"}\n`, 'is damaged: line 3'],
    [`${header}\n${snapshot}\n{"kind":"spell"}\n`, 'is damaged: line 3'],
    [`${header}\n{"kind":"snapshot","state":{"name":"Night","clock":"late"}}\n`, 'clock'],
  ])('%j is left untouched: %s', async (content, message) => {
    const path = await newFile()
    await writeFile(path, content)
    await expect(open(path)).rejects.toThrow(message)
    expect(await readFile(path, 'utf8')).toBe(content)
    expect(await readdir(dirname(path))).toEqual(['Night.petal'])
  })

  it('may be missing, a folder or too large', async () => {
    const path = await newFile()
    await expect(open(`${path}x`)).rejects.toThrow('missing')
    await expect(open(dirname(path))).rejects.toThrow('is a folder')
    await truncate(path, 2 ** 30 + 1)
    await expect(open(path)).rejects.toThrow('at most 1 GB')
  })
})

describe('a file that has been through something', () => {
  it('opens at its last whole action wherever it is cut, and takes new ones', async () => {
    const first = await open(await newFile())
    const start = (await stat(first.path)).size
    tick(first)
    first.addPicture({ type: 'image/png', bytes: Buffer.from('map') })
    tick(first)
    await first.close()
    const bytes = await readFile(first.path)

    for (let length = start - 1; length <= bytes.length; length++) {
      const cut = bytes.subarray(0, length)
      const whole = cut.toString().match(/"text":"Minute \d+"\}\]\}/g)?.length ?? 0
      await writeFile(first.path, cut)
      let file = await open(first.path)
      expect(file.state.clock).toBe(480 + whole)
      tick(file)
      file = await reopen(file)
      expect(logOf(file)).toHaveLength(whole + 1)
      await file.close()
    }
  }, 120_000)

  it('says why not, or opens as it was, wherever a compacted file is cut', async () => {
    const first = await open(await newFile())
    tick(first, 2)
    const copy = `${first.path}x`
    await first.saveCopy(copy)
    const bytes = await readFile(copy)
    for (let length = bytes.length - 2; length >= 0; length--) {
      await truncate(copy, length)
      await expect(open(copy)).rejects.toThrow(
        /is empty|is not a Petal Screen campaign|ends before the campaign begins/,
      )
    }
    await writeFile(copy, bytes.subarray(0, -1))
    expect((await open(copy)).state).toEqual(first.state)
  }, 120_000)

  it('opens after a text editor added a byte order mark and CRLF', async () => {
    const first = await open(await newFile())
    const hash = first.addPicture({ type: 'image/png', bytes: Buffer.from('map') })
    tick(first)
    await first.close()
    await writeFile(first.path, `\uFEFF${(await readFile(first.path, 'utf8')).replaceAll('\n', '\r\n')}`)
    const file = await open(first.path)
    tick(file)
    expect((await file.picture(hash)).bytes.toString()).toBe('map')
    expect((await reopen(file)).state.clock).toBe(482)
  })
})

describe('the lock', () => {
  it('keeps out a second writer until the first has closed', async () => {
    const file = await open(await newFile())
    await expect(open(file.path)).rejects.toThrow('already open')
    await expect(file.saveCopy(file.path)).rejects.toThrow('already open')
    await reopen(file)
  })

  it.each([JSON.stringify({ pid: spawnSync(process.execPath, ['-v']).pid, host: hostname() }), ''])(
    'is taken over from a dead process (%#)',
    async (claim) => {
      const path = await newFile()
      await writeFile(`${path}.lock`, claim)
      await open(path)
      expect(JSON.parse(await readFile(`${path}.lock`, 'utf8')).pid).toBe(process.pid)
    },
  )
})

it.each([
  ['Jakálla: by/night?', 'Jakálla by night'],
  ['../..', 'Campaign'],
  ['con', 'Campaign con'],
])('names the file of %s %s', (name, stem) => expect(safeStem(name)).toBe(stem))
