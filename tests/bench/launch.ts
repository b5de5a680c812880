import { _electron } from '@playwright/test'
import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { DESKTOP_SCRIPT } from '../e2e/hosts'
import { USABLE } from './budgets'
import type { Bench } from './main'
import { medianOf } from './probe'

export async function launch({ app, fileOf, report }: Bench): Promise<void> {
  if (app.host !== 'desktop') return
  await app.quit()
  const empty = join(app.home, 'empty.cjs')
  const emptyWindow = `const { app, BrowserWindow } = require('electron')
    app.whenReady().then(() => new BrowserWindow().loadURL('data:text/html,<p id=ready>Ready'))`
  await writeFile(empty, emptyWindow)
  async function timeTo(selector: string, ...args: string[]): Promise<number> {
    const started = performance.now()
    const electron = await _electron.launch({ args, env: { ...process.env, PETAL_SCREEN_HOME: app.home } })
    const page = await electron.firstWindow()
    await page.waitForFunction((wanted) => document.querySelector(wanted), selector, { polling: 'raf' })
    const taken = performance.now() - started
    await electron.close()
    return taken
  }
  const file = await fileOf({})
  // In pairs, so that a machine whose speed drifts treats both alike.
  const value = await medianOf(
    9,
    async () => (await timeTo(USABLE, DESKTOP_SCRIPT, file)) - (await timeTo('#ready', empty)),
  )
  report.add({ measure: 'Launch to usable, beyond an empty window', value, budget: 400 })
}
