import type { Page } from '@playwright/test'
import { readFile } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { gzipSync } from 'node:zlib'
import { Desk } from '../e2e/desk'
import { DESKTOP_SCRIPT } from '../e2e/hosts'
import type { Bench } from './main'
import { floorOf, keyToPaint, medianOf, pause, reloadToPaint } from './probe'

const RUNS = 25
export const USABLE = '#command-line ~ #preview'
const ACTING = '[aria-current=step]'

export async function damage(page: Page, selector = '.foe-chip', watched = page): Promise<number> {
  await page.keyboard.type('a1')
  await pause()
  return keyToPaint(page, 'Enter', selector, watched)
}

export async function heapOf(page: Page): Promise<number> {
  const devtools = await page.context().newCDPSession(page)
  await devtools.send('HeapProfiler.collectGarbage')
  return (await devtools.send('Runtime.getHeapUsage')).usedSize / 2 ** 20
}

export async function fights({ open, report }: Bench): Promise<void> {
  for (const [combatants, frame, tv] of [
    [20, 17, 20],
    [200, 20, 30],
  ]) {
    const app = await open({ combatants })
    const page = app.referee
    const add = (measure: string, value: number, budget: number) =>
      report.add({ measure: `${measure}, ${combatants} combatants`, value, budget })
    add('Next turn', await medianOf(RUNS, () => keyToPaint(page, 'Enter', ACTING)), frame)
    add('Damage', await medianOf(RUNS, () => damage(page)), frame)
    if (combatants === 20) {
      // A pause sets the odds going, which take the cores for a while.
      const afterAPause = () => sleep(750).then(() => keyToPaint(page, 'Enter', ACTING))
      report.add({ measure: 'Next turn while the odds are worked out', value: await medianOf(11, afterAPause) })
    }
    if (combatants === 200)
      report.add({ measure: 'Page heap, 200 combatants', value: await heapOf(page), unit: 'MB', budget: 10 })
    // A window of its own, as the app opens it: a tab behind the referee's would be throttled.
    const [player] = await Promise.all([page.context().waitForEvent('page'), new Desk(page).type('display')])
    await new Desk(page).type('show')
    await sleep(1500)
    add('Action to player display', await medianOf(RUNS, () => keyToPaint(page, 'Enter', 'body', player)), tv)
    if (combatants === 20) report.add({ measure: 'Floor: a page that does nothing', value: await floorOf(page) })
  }
}

export async function libraries({ open, report }: Bench): Promise<void> {
  for (const [creatures, load, search] of [
    [300, 250, 12],
    [5000, 300, 17],
  ]) {
    const page = (await open({ creatures })).referee
    const size = `${creatures.toLocaleString('en')} creatures`
    report.add({
      measure: `Page load to usable, ${size}`,
      value: await medianOf(7, () => reloadToPaint(page, USABLE)),
      budget: load,
    })
    await new Desk(page).pane('Bestiary')
    const field = page.getByLabel('Search the bestiary')
    const words = ['k', 'ka', 'sh', 'hl', 'a', 'ng', 'ch']
    const value = await medianOf(RUNS, async (run) => {
      const word = words[run % words.length]
      await field.fill(word.slice(0, -1))
      await pause()
      return keyToPaint(page, word.slice(-1), '[aria-label=Bestiary] .split > div')
    })
    report.add({ measure: `Search keystroke, ${size}`, value, budget: search })
  }
}

/** Every script that a page has fetched by the time it is idle, lazily loaded ones included. */
async function scriptKilobytes(page: Page): Promise<number> {
  const names = new Set<string>()
  page.on('request', (request) => request.url().endsWith('.js') && names.add(basename(request.url())))
  await page.reload()
  await sleep(1000)
  const assets = join(dirname(DESKTOP_SCRIPT), '../renderer/assets')
  const sizes = await Promise.all([...names].map(async (name) => gzipSync(await readFile(join(assets, name))).length))
  return sizes.reduce((sum, size) => sum + size) / 1000
}

export async function firstFight({ open, report }: Bench): Promise<void> {
  const app = await open({})
  const page = app.referee
  report.add({
    measure: 'Script loaded at start, gzipped',
    value: await scriptKilobytes(page),
    unit: 'kB',
    budget: 160,
  })
  const keys = [...'6 mru', 'Enter']
  for (const key of keys) await page.keyboard.press(key)
  await page.getByRole('region', { name: 'Mrúr' }).getByText('6 of 6 standing').waitFor()
  report.add({ measure: 'Inputs to add six of a creature and start', value: keys.length, unit: 'keys', budget: 6 })
  const player = await app.openPlayer()
  report.add({
    measure: 'Script of the player page, gzipped',
    value: await scriptKilobytes(player),
    unit: 'kB',
    budget: 45,
  })
}
