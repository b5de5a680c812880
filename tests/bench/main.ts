import { chromium } from '@playwright/test'
import { existsSync } from 'node:fs'
import { copyFile, mkdir, mkdtemp, realpath, rm } from 'node:fs/promises'
import { cpus, tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { parseArgs } from 'node:util'
import which from 'which'
import { App } from '../e2e/app'
import { startInBrowser, startOnDesktop } from '../e2e/hosts'
import { fights, firstFight, libraries, USABLE } from './budgets'
import { writeCampaign, type Recipe } from './campaigns'
import { commandLine } from './command-line'
import { imports } from './imports'
import { launch } from './launch'
import { memory } from './memory'
import { odds } from './odds'
import { Report } from './report'
import { tenYears } from './ten-years'

export interface Bench {
  report: Report
  app: App
  /** A fresh copy of the campaign that a recipe makes. */
  fileOf(recipe: Recipe): Promise<string>
  /** Restarts the app on such a copy, and lets it settle. */
  open(recipe: Recipe): Promise<App>
}

const SUITES = { fights, libraries, firstFight, odds, launch, commandLine, imports, memory, tenYears }

const { values: options, positionals: only } = parseArgs({
  options: { check: { type: 'boolean' }, host: { type: 'string', multiple: true, default: ['browser', 'desktop'] } },
  allowPositionals: true,
})

const report = new Report()
const home = await realpath(await mkdtemp(join(tmpdir(), 'petal-screen-bench-')))
// Ten years take minutes to play, so the campaigns are kept between runs.
const KEPT = join(import.meta.dirname, '../../node_modules/.cache/petal-screen-bench')
await mkdir(KEPT, { recursive: true })
let copies = 0

async function fileOf(recipe: Recipe): Promise<string> {
  const name = Object.entries(recipe).flat().join('-') || 'new'
  const original = join(KEPT, `${name}.petal`)
  if (!existsSync(original)) await copyFile(await writeCampaign(home, name, recipe), original)
  const copy = join(home, `copy-${copies++}.petal`)
  await copyFile(original, copy)
  return copy
}

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.versions.node}`)
for (const host of options.host as App['host'][]) {
  const executablePath = which.sync('chromium', { nothrow: true }) ?? undefined
  const browser = host === 'browser' ? await chromium.launch({ executablePath }) : undefined
  const app = new App(host, home, (start) => (browser ? startInBrowser(browser, start) : startOnDesktop(start)))
  async function open(recipe: Recipe): Promise<App> {
    await app.quit()
    const page = await app.launch({ file: await fileOf(recipe) })
    await page.setViewportSize({ width: 1440, height: 900 })
    await page.locator(USABLE).waitFor()
    await sleep(3000)
    return app
  }
  report.begin(browser ? `Browser: Chromium ${browser.version()}` : 'Desktop')
  try {
    for (const [name, suite] of Object.entries(SUITES))
      if (!only.length || only.includes(name)) await suite({ report, app, fileOf, open })
  } finally {
    await app.quit()
    await browser?.close()
  }
}
await rm(home, { recursive: true, force: true })

console.log(report.missed.length ? `\nOver budget:\n${report.missed.join('\n')}` : '\nEvery budget holds.')
if (options.check && report.missed.length) process.exitCode = 1
