import { execFileSync } from 'node:child_process'
import { chmod, mkdir, stat } from 'node:fs/promises'
import { expect, test, type Page } from '@playwright/test'
import { expectSaved, note, textsIn } from './safety'
import { Served } from './served'

test.skip(process.platform !== 'linux', 'The limits are set with Linux’s own commands.')

/** Root may write to a read-only file, so the host gives that right up. */
const AS_A_USER = process.getuid?.() === 0 ? ['setpriv', '--bounding-set', '-dac_override'] : []

let served: Served
let path: string

test.beforeEach(async ({ page }, { outputDir }) => {
  await mkdir(outputDir, { recursive: true })
  served = await Served.start(outputDir, (path = `${outputDir}/Night.petal`), AS_A_USER)
  await page.goto(served.url)
  await note(page, 'One')
  await expectSaved(page)
})
test.afterEach(() => served.kill())

async function playThrough(page: Page, reason: string, mend: () => unknown): Promise<void> {
  await note(page, 'Two')
  const banner = page.getByRole('alert').filter({ hasText: 'not saved' })
  await expect(banner).toContainText(reason)
  await note(page, 'Three')
  await mend()
  await expect(banner).toBeHidden({ timeout: 15_000 })
  await expectSaved(page)
  expect(await textsIn(path)).toEqual(['One', 'Two', 'Three'])
}

test('play goes on when the drive fills in the middle of a line, and saving resumes once there is room', async ({
  page,
}) => {
  const allow = (bytes: number | string) =>
    execFileSync('prlimit', [`--pid=${served.process.pid}`, `--fsize=${bytes}:`])
  allow((await stat(path)).size + 30)
  await playThrough(page, 'no room', () => allow('unlimited'))
})

test('play goes on while the file is read-only, and saving resumes in the same file', async ({ page }) => {
  await chmod(path, 0o444)
  await playThrough(page, 'Permission was denied', () => chmod(path, 0o644))
})
