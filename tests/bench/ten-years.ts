import { execFile } from 'node:child_process'
import { writeFile } from 'node:fs/promises'
import { join, resolve } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { promisify } from 'node:util'
import { _electron, type Page } from '@playwright/test'
import { Desk } from '../e2e/desk'
import { DESKTOP_SCRIPT } from '../e2e/hosts'
import { damage, heapOf, USABLE } from './budgets'
import { madeUpCreatures, type Recipe } from './campaigns'
import type { Bench } from './main'
import { inputToPaint, keyToPaint, medianOf, pause } from './probe'

const NEW: Recipe = { combatants: 20 }
const TEN_YEARS: Recipe = { combatants: 20, actions: 100_000, creatures: 5000, pictureMegabytes: 100 }
const PANES = [
  'Encounter',
  'Bestiary',
  'Party',
  'Magic',
  'Adventure',
  'Tables',
  'Rules',
  'Journal',
  'Workshop',
  'Settings',
  'Fight',
]

/** Each is undone after it is timed. `undo` itself follows a roll. */
const COMMANDS = [
  '2d6+3',
  '6 mrur',
  '* 1',
  'b>1',
  'b prone',
  'cast light',
  'search',
  'e forest',
  'roll job',
  'recruit',
  'turn',
  'sleep',
  'wait 1 year',
]

const csvOf = (count: number): string =>
  ['Name,HD', ...madeUpCreatures(count).map(({ name, hd }) => `New ${name},${hd[0]}`)].join('\n')

async function timeEverything(page: Page): Promise<Map<string, number>> {
  const desk = new Desk(page)
  const times = new Map<string, number>()
  times.set('Damage', await medianOf(41, () => damage(page)))
  for (let lap = 0; lap < 2; lap++)
    for (const pane of PANES) {
      const opening = () => inputToPaint(page, () => desk.pane(pane), 'main > :first-child:not(.line)')
      times.set(`${lap ? 'Return to' : 'First visit to'} ${pane}`, await opening())
      await sleep(200)
    }
  for (const line of COMMANDS) {
    const time = await medianOf(3, async () => {
      await desk.pane('Fight')
      await page.keyboard.type(line)
      await pause()
      const taken = await keyToPaint(page, 'Enter', '[role=log]')
      await sleep(100)
      times.set('Undo', await keyToPaint(page, 'Control+z', '[role=log]'))
      return taken
    })
    times.set(`\`${line}\``, time)
  }
  return times
}

export async function tenYears({ open, fileOf, app, report }: Bench): Promise<void> {
  const fresh = await timeEverything((await open(NEW)).referee)
  const page = (await open(TEN_YEARS)).referee
  const old = await timeEverything(page)
  report.add({
    measure: 'An action in a ten-year campaign, beyond a new one',
    value: old.get('Damage') - fresh.get('Damage'),
    budget: 2,
  })

  await page.getByTitle('Rename, copy or close').click()
  await new Desk(page).button('Close this campaign').click()
  const recent = page.getByRole('region', { name: 'Recent' }).locator('.menu-item').first()
  await recent.waitFor()
  const opening = await inputToPaint(page, () => recent.click(), USABLE)
  report.add({ measure: 'Open a ten-year campaign', value: opening, budget: 1000 })

  await app.quit()
  const csv = join(app.home, 'creatures.csv')
  await writeFile(csv, csvOf(5000))
  for (const [times, recipe] of [
    [fresh, NEW],
    [old, TEN_YEARS],
  ] as const) {
    const into = await fileOf(recipe)
    times.set('Import 5,000 creatures, by the command', await timeCommand('import', csv, '--into', into))
  }
  report.add({
    measure: 'Import 5,000 creatures, by the command',
    value: fresh.get('Import 5,000 creatures, by the command'),
    budget: 1000,
  })
  report.add({ measure: 'Pass a year', value: fresh.get('`wait 1 year`'), budget: 1000 })
  report.compare(['New campaign', 'Ten years'], fresh, old)
}

async function timeCommand(...args: string[]): Promise<number> {
  const started = performance.now()
  await promisify(execFile)(process.execPath, [resolve(import.meta.dirname, '../../bin/petal-screen.js'), ...args], {
    maxBuffer: 1e8,
  })
  return performance.now() - started
}

export async function commandLine({ app, report }: Bench): Promise<void> {
  if (app.host !== 'browser') return
  await app.quit()
  for (const line of ['find mrur', 'find --kind spell --json', 'roll 2d6', 'roll underworld --depth 9 --times 1000'])
    report.add({ measure: `\`petal-screen ${line}\``, value: await medianOf(5, () => timeCommand(...line.split(' '))) })
}

export async function memory({ open, report }: Bench): Promise<void> {
  const page = (await open(NEW)).referee
  // Enter through a fight: turns, Rounds, prompts and log lines come and go.
  const play = async (actions: number) => {
    for (let left = actions; left > 0; left--) {
      await page.keyboard.press('Enter')
      if (left % 100 === 0) await new Desk(page).settled()
    }
    await sleep(1000)
    return heapOf(page)
  }
  const warm = await play(1000)
  report.add({
    measure: 'Page heap gained over 10,000 actions',
    value: (await play(10_000)) - warm,
    unit: 'MB',
    budget: 1,
  })
}

export async function launch({ app, fileOf, report }: Bench): Promise<void> {
  if (app.host !== 'desktop') return
  await app.quit()
  const empty = join(app.home, 'empty.cjs')
  const emptyWindow = `const { app, BrowserWindow } = require('electron')
    app.whenReady().then(() => new BrowserWindow().loadURL('data:text/html,<p id=ready>Ready'))`
  await writeFile(empty, emptyWindow)
  const timeTo = (selector: string, ...args: string[]) =>
    medianOf(7, async () => {
      const started = performance.now()
      const electron = await _electron.launch({ args, env: { ...process.env, PETAL_SCREEN_HOME: app.home } })
      const page = await electron.firstWindow()
      await page.waitForFunction((wanted) => document.querySelector(wanted), selector, { polling: 'raf' })
      const taken = performance.now() - started
      await electron.close()
      return taken
    })
  const value = (await timeTo(USABLE, DESKTOP_SCRIPT, await fileOf({}))) - (await timeTo('#ready', empty))
  report.add({ measure: 'Launch to usable, beyond an empty window', value, budget: 400 })
}
