import { execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { cp, mkdtemp, readFile, realpath, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { createInterface } from 'node:readline'
import { pathToFileURL } from 'node:url'
import { promisify } from 'node:util'
import { chromium, expect, test, type Page } from '@playwright/test'
import { build } from 'electron-builder'
import { Desk } from './desk'

const ROOT = resolve(import.meta.dirname, '../..')
const run = async (cwd: string, program: string, ...args: string[]) =>
  (await promisify(execFile)(program, args, { cwd })).stdout.trim()

let elsewhere: string
test.beforeEach(async () => (elsewhere = await realpath(await mkdtemp(join(tmpdir(), 'petal-screen-installed-')))))
test.afterEach(() => rm(elsewhere, { recursive: true, force: true, maxRetries: 5 }))
test.describe.configure({ timeout: 600_000 })

const settings = () => ({ cwd: elsewhere, env: { ...process.env, PETAL_SCREEN_HOME: elsewhere } })

/** Starts an installed desktop app and takes hold of its window from outside, as its fuses allow nothing more. */
async function startDesktop(program: string, ...args: string[]) {
  const child = spawn(program, args, settings())
  const exited = once(child, 'exit')
  let address: string | undefined
  for await (const line of createInterface(child.stderr)) if ((address = /ws:\/\/\S+/.exec(line)?.[0])) break
  if (!address) throw new Error(`${program} did not start.`)
  child.stderr.resume()
  const [context] = (await chromium.connectOverCDP(address, { noDefaults: true })).contexts()
  const page = context.pages()[0] ?? (await context.waitForEvent('page'))
  return { page, quit: () => (child.kill(), exited) }
}

async function fightOne(page: Page, openPlayer: () => Promise<unknown>): Promise<void> {
  const desk = await new Desk(page).playSample()
  const [tv] = await Promise.all([page.context().waitForEvent('page'), openPlayer()])
  await desk.type('e underworld 1 = 1', '', '=neither', '=seats 1')
  await desk.answer('Armour', '3 5 4 3')
  await expect(tv.getByText('Chnéhl')).toBeVisible()
  await desk.type('a9', '2 7', 'end', '')
  await desk.expectHp('Mísa', 4)
  await expect(page.getByText('Saved', { exact: true })).toBeVisible()
}

test('the packaged app runs a fight away from the checkout, and one instance opens a double-clicked file', async () => {
  const config = JSON.parse(await readFile(join(ROOT, 'electron-builder.json'), 'utf8'))
  const electronDist = process.env.ELECTRON_OVERRIDE_DIST_PATH
  if (electronDist) {
    const electronVersion = await readFile(join(electronDist, 'version'), 'utf8')
    Object.assign(config, { electronDist, electronVersion: electronVersion.trim() })
    if (Number.parseInt(electronVersion) < 29) delete config.electronFuses.grantFileProtocolExtraPrivileges
  }
  config.directories.output = join(elsewhere, 'dist')
  const configPath = join(elsewhere, 'builder.json')
  await writeFile(configPath, JSON.stringify(config))
  await build({ projectDir: ROOT, dir: true, config: configPath })

  const program = join(elsewhere, 'dist/linux-unpacked/petal-screen')
  const { page, quit } = await startDesktop(program, '--remote-debugging-port=0')
  try {
    await fightOne(page, () => new Desk(page).type('display'))
    const copy = join(elsewhere, 'Double-clicked.petal')
    await cp(join(elsewhere, 'The Road to Fasíltum.petal'), copy)
    await once(spawn(program, [copy], settings()), 'exit')
    await expect(async () => {
      await page.getByTitle('Rename, copy or close').click()
      await expect(page.getByRole('dialog')).toContainText(copy, { timeout: 500 })
    }).toPass()
    await page.keyboard.press('Escape')
    await new Desk(page).pane('Fight')
    await new Desk(page).expectHp('Mísa', 4)
  } finally {
    await quit()
  }
})

const SOURCES = {
  'an npm pack tarball': async () =>
    join(elsewhere, await run(ROOT, 'npm', 'pack', '--silent', '--ignore-scripts', '--pack-destination', elsewhere)),
  'a git URL': async () => `git+${pathToFileURL(ROOT)}#${await run(ROOT, 'git', 'rev-parse', 'HEAD')}`,
}

for (const [name, source] of Object.entries(SOURCES))
  test(`petal-screen installed from ${name} finds, rolls and runs a fight`, async ({ page }) => {
    await writeFile(join(elsewhere, 'package.json'), '{}')
    await run(elsewhere, 'npm', 'install', '--prefer-offline', await source())
    const program = join(elsewhere, 'node_modules/.bin/petal-screen')
    expect(JSON.parse(await run(elsewhere, program, 'find', 'mrur', '--json'))[0]).toMatchObject({
      id: 'mrur',
      hd: [1],
    })
    expect(await run(elsewhere, program, 'roll', 'desert', '--total', '3')).toContain('Oasis')
    // The desktop app needs Electron's package beside it.
    await readFile(join(elsewhere, 'node_modules/electron/package.json'))

    const server = spawn(program, ['--browser', '--no-open'], settings())
    try {
      const [line] = await once(createInterface(server.stdout), 'line')
      await page.goto(/http\S+/.exec(line)[0])
      await fightOne(page, () => new Desk(page).type('display'))
    } finally {
      server.kill()
      await once(server, 'exit')
    }
  })
