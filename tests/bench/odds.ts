import { setTimeout as sleep } from 'node:timers/promises'
import { Desk } from '../e2e/desk'
import type { Bench } from './main'
import { keyToPaint, medianOf } from './probe'

const FINISHED = '[data-fights="10000"]'

/** Runs in a page: the longest gap between animation frames from the next key until the odds are worked out again. */
const longestFrame = (finished: string) =>
  new Promise<number>((resolve) => {
    let [last, longest, begun] = [0, 0, false]
    const frame = () => {
      longest = Math.max(longest, performance.now() - last)
      last = performance.now()
      const done = !!document.querySelector(finished)
      if (begun && done) return resolve(longest)
      begun ||= !done
      requestAnimationFrame(frame)
    }
    addEventListener('keydown', ({ timeStamp }) => ((last = timeStamp), frame()), { once: true })
  })

/** The sample party, unhurt, against a card of fourteen Qól. */
export async function odds({ open, report }: Bench): Promise<void> {
  for (const [where, terrain] of [
    ['underground', 'underworld'],
    ['by daylight', 'clear'],
  ]) {
    const page = (await open({})).referee
    const desk = new Desk(page)
    await desk.type(`go ${terrain}`)
    await desk.pane('Encounter')
    await page.keyboard.type('e underworld 7 = 1')
    const first = await keyToPaint(page, 'Enter', FINISHED)
    const number = page.getByRole('spinbutton', { name: 'Number', exact: true })
    await number.fill('14')
    await number.press('Enter')

    const retype = async (hp: number) => {
      await sleep(300)
      await page.locator(FINISHED).waitFor()
      await page.getByLabel('HP of number 1', { exact: true }).fill(`${hp}`)
    }
    const value = await medianOf(7, async (run) => {
      await retype(11 + run)
      return keyToPaint(page, 'Enter', FINISHED)
    })
    report.add({ measure: `10,000 simulated fights, 4 against 14, ${where}`, value, budget: 500 })
    if (terrain !== 'underworld') continue

    // Apart from the timing, since drawing every frame takes a share of the cores.
    await retype(20)
    const longest = page.evaluate(longestFrame, FINISHED)
    await sleep(100)
    await page.keyboard.press('Enter')
    report.add({ measure: 'Longest frame meanwhile', value: await longest, budget: 100 })
    report.add({ measure: 'A sitting’s first odds, against a few Qól', value: first })
  }
}
