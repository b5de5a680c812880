import { setTimeout as sleep } from 'node:timers/promises'
import { Desk } from '../e2e/desk'
import { heapOf } from './budgets'
import { NEW } from './campaigns'
import type { Bench } from './main'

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
