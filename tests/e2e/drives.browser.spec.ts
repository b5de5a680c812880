import { spawnSync } from 'node:child_process'
import { chmod, mkdir, rm, writeFile } from 'node:fs/promises'
import { expect, test, type Page } from '@playwright/test'
import { expectSaved, note, textsIn } from './safety'
import { Served } from './served'

test.skip(process.platform !== 'linux', 'The drives are made with Linux’s own commands.')

/** Root may write to a read-only file, so the host gives that right up. */
const AS_A_USER = process.getuid?.() === 0 ? ['setpriv', '--bounding-set', '-dac_override'] : []
/** Makes `folder` a drive of 256 kB that only the host has. */
const onSmallDrive = (folder: string) => [
  'unshare',
  '-rm',
  'sh',
  '-c',
  'mount -t tmpfs -o size=256k drive "$0" && exec "$@"',
  folder,
]
/** Longer than the room left in the file's last block. */
const LONG_NOTES = ['a', 'b', 'c'].map((letter) => letter.repeat(1500))

let served: Served | undefined
let drive: string

test.beforeEach(() => mkdir((drive = test.info().outputPath('drive')), { recursive: true }))
test.afterEach(() => served?.kill())

async function begin(page: Page, wrapper: string[]): Promise<Served> {
  served = await Served.start(test.info().outputDir, `${drive}/Night.petal`, wrapper)
  await page.goto(served.url)
  await note(page, 'One')
  await expectSaved(page)
  return served
}

async function playThrough(page: Page, path: string, reason: string, mend: () => Promise<void>): Promise<void> {
  for (const text of LONG_NOTES) await note(page, text)
  const banner = page.getByRole('alert').filter({ hasText: 'not saved' })
  await expect(banner).toContainText(reason)
  await note(page, 'Two')
  await mend()
  await expect(banner).toBeHidden({ timeout: 15_000 })
  await expectSaved(page)
  expect(await textsIn(path)).toEqual(['One', ...LONG_NOTES, 'Two'])
}

test('play goes on when the disk fills in the middle of a line, and saving resumes', async ({ page }) => {
  const [command = '', ...args] = onSmallDrive(drive)
  test.skip(spawnSync(command, [...args, 'true']).status !== 0, 'This machine gives no process a drive of its own.')
  const { process: host } = await begin(page, onSmallDrive(drive))
  const asHostSeesIt = `/proc/${host.pid}/root${drive}`
  await expect(writeFile(`${asHostSeesIt}/filler`, Buffer.alloc(2 ** 20))).rejects.toThrow('ENOSPC')
  await playThrough(page, `${asHostSeesIt}/Night.petal`, 'The disk is full', () => rm(`${asHostSeesIt}/filler`))
})

test('play goes on while the file is read-only, and saving resumes in the same file', async ({ page }) => {
  await begin(page, AS_A_USER)
  const path = `${drive}/Night.petal`
  await chmod(path, 0o444)
  await playThrough(page, path, 'Permission was denied', () => chmod(path, 0o644))
})
