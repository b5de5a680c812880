import { type Page } from '@playwright/test'
import { setTimeout as sleep } from 'node:timers/promises'
import { Desk } from '../e2e/desk'
import { damage, USABLE } from './budgets'
import { NEW, TEN_YEARS } from './campaigns'
import type { Bench } from './main'
import { inputToPaint, keyToPaint, medianOf, pause } from './probe'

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

async function timeEverything(page: Page): Promise<Map<string, number>> {
  const desk = new Desk(page)
  const times = new Map<string, number>()
  // The first backup comes five seconds after opening, and would fall among the blows.
  await sleep(6000)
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

export async function tenYears({ open, report }: Bench): Promise<void> {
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

  report.add({ measure: 'Pass a year', value: fresh.get('`wait 1 year`'), budget: 1000 })
  report.compare(['New campaign', 'Ten years'], fresh, old)
}
