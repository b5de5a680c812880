import type { ElectronApplication } from '@playwright/test'
import { setTimeout as sleep } from 'node:timers/promises'
import { Desk } from '../e2e/desk'
import { heapOf } from './budgets'
import { NEW } from './campaigns'
import type { Bench } from './main'

const mainHeapOf = (electron: ElectronApplication): Promise<number> =>
  electron.evaluate(() => {
    process.mainModule.require('node:v8').setFlagsFromString('--expose-gc')
    process.mainModule.require('node:vm').runInNewContext('gc')()
    return process.memoryUsage().heapUsed / 2 ** 20
  })

export async function memory({ open, report }: Bench): Promise<void> {
  const app = await open(NEW)
  const page = app.referee
  // Enter through a fight: turns, Rounds, prompts and log lines come and go.
  const play = async (actions: number) => {
    for (let left = actions; left > 0; left--) {
      await page.keyboard.press('Enter')
      if (left % 100 === 0) await new Desk(page).settled()
    }
    await sleep(1000)
    return {
      'Page heap': await heapOf(page),
      ...(app.host === 'desktop' && { 'Main’s heap': await mainHeapOf(app.electron) }),
    }
  }
  const warm = await play(1000)
  for (const [heap, size] of Object.entries(await play(10_000)))
    report.add({ measure: `${heap} gained over 10,000 actions`, value: size - warm[heap], unit: 'MB', budget: 1 })
}
