import { AxeBuilder } from '@axe-core/playwright'
import type { Page } from '@playwright/test'

/** What axe calls serious or critical, one line for each element at fault. */
export async function seriousFindings(page: Page, within?: string): Promise<string[]> {
  // The pages hold no frames, so axe needs no second page to gather its results in.
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] })
  const { violations } = await (within ? axe.include(within) : axe).analyze()
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html, any }) => `${id}: ${html.slice(0, 160)} ${any[0]?.message ?? ''}`))
}

/** The boxes that scroll sideways, and the bars and panes whose contents run past their edge. */
export const sidewaysOverflow = (page: Page): Promise<string[]> =>
  page.evaluate(() =>
    [...document.querySelectorAll('html, header, nav, main, aside, .scrolls, .floating')]
      .filter((box) => !box.closest('[inert]') && box.scrollWidth > box.clientWidth + 1)
      .map((box) => `${box.tagName}.${box.className} by ${box.scrollWidth - box.clientWidth}px`),
  )

const MOST_STOPS = 400

/** Tabs once through `selector`, and returns how many stops there were and those that do not show their focus. */
export async function walkByTab(page: Page, selector: string): Promise<{ stops: number; unmarked: string[] }> {
  const walk = await page.locator(selector).evaluateHandle((region: HTMLElement) => {
    region.tabIndex = -1
    region.focus()
    region.addEventListener('blur', () => region.removeAttribute('tabindex'), { once: true })
    return { region, seen: new Set<Element>(), unmarked: [] as string[] }
  })

  for (let stop = 0; stop < MOST_STOPS; stop++) {
    await page.keyboard.press('Tab')
    const goesOn = await walk.evaluate(({ region, seen, unmarked }) => {
      const focused = document.activeElement
      if (!focused || !region.contains(focused) || seen.has(focused)) return false
      seen.add(focused)
      // A bare field or a hidden file input is marked by the box around it.
      const marked = [focused, focused.parentElement ?? focused].some((element) => {
        const { outlineStyle, outlineWidth, outlineColor, opacity } = getComputedStyle(element)
        const { left, top, right, bottom, width } = element.getBoundingClientRect()
        const inView = width > 1 && right > 0 && bottom > 0 && left < innerWidth && top < innerHeight
        const drawn = outlineStyle !== 'none' && parseFloat(outlineWidth) >= 1 && outlineColor !== 'rgba(0, 0, 0, 0)'
        return inView && drawn && opacity !== '0'
      })
      if (!marked) unmarked.push(focused.outerHTML.slice(0, 160))
      return true
    })
    if (!goesOn) break
  }
  return walk.evaluate(({ seen, unmarked }) => ({ stops: seen.size, unmarked }))
}
