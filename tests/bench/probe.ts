import type { Page } from '@playwright/test'
import { setTimeout as sleep } from 'node:timers/promises'

/** About a quick typist's pace, and uneven so that keys do not lock on to the frame clock. */
export const pause = () => sleep(90 + Math.random() * 34)

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)]
}

export async function medianOf(runs: number, measure: (run: number) => Promise<number>): Promise<number> {
  const values: number[] = []
  for (let run = 0; run < runs; run++) values.push(await measure(run))
  return median(values)
}

/**
 * Runs in a page. Sets `painted` to a promise of the wall-clock time of a message posted from the first animation
 * frame after the text of `selector`'s first match has changed, and `pressed` to the time stamp of the latest key.
 */
export function watchFor(selector: string) {
  const read = () => document.querySelector(selector)?.textContent
  let before = read()
  // The last key of a chord, or the release that makes a click.
  globalThis.onkeydown = globalThis.onpointerup = (event) =>
    void (globalThis.pressed = performance.timeOrigin + event.timeStamp)
  globalThis.painted = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      // What has gone and come back counts as changed.
      if (!read()) before = undefined
      if (read() === before) return
      observer.disconnect()
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel()
        port1.onmessage = () => resolve(performance.timeOrigin + performance.now())
        port2.postMessage(0)
      })
    })
    observer.observe(document, { subtree: true, childList: true, characterData: true, attributes: true })
  })
}

const painted = (page: Page): Promise<number> =>
  Promise.race([
    page.evaluate(() => globalThis.painted),
    sleep(20_000, undefined, { ref: false }).then(() => Promise.reject(new Error('The expected change never came.'))),
  ])

/** Milliseconds from a real input on `page` until a change to `selector` is painted on `watched`. */
export async function inputToPaint(page: Page, input: () => Promise<unknown>, selector: string, watched = page) {
  if (watched !== page) await page.evaluate(watchFor, selector)
  await watched.evaluate(watchFor, selector)
  await pause()
  await input()
  // Nothing is asked of the page until it has had time to paint.
  await sleep(40)
  return (await painted(watched)) - (await page.evaluate(() => globalThis.pressed))
}

export const keyToPaint = (page: Page, key: string, selector: string, watched = page): Promise<number> =>
  inputToPaint(page, () => page.keyboard.press(key), selector, watched)

/** Milliseconds from the start of a reload until `selector` is painted. */
export async function reloadToPaint(page: Page, selector: string): Promise<number> {
  const script = await page.addInitScript(watchFor, selector)
  await page.reload({ waitUntil: 'commit' })
  await sleep(600)
  const time = (await painted(page)) - (await page.evaluate(() => performance.timeOrigin))
  await script.dispose()
  return time
}

/** The same figure for a page that does nothing but change one number. */
export async function floorOf(page: Page): Promise<number> {
  // Opening the document afresh drops the app's listeners and markup.
  await page.evaluate(() => {
    document.open().write('<output>0</output>')
    document.close()
    addEventListener('keydown', ({ timeStamp }) => (document.querySelector('output').textContent = `${timeStamp}`))
  })
  return medianOf(21, () => keyToPaint(page, 'Enter', 'output'))
}
