import { expect, type Locator, type Page } from '@playwright/test'

/** The referee's page, in the words of someone sitting at it. */
export class Desk {
  constructor(readonly page: Page) {}

  button(name: string | RegExp, within: Page | Locator = this.page): Locator {
    return within.getByRole('button', { name, exact: true })
  }

  async playSample(): Promise<this> {
    await this.button('Play the sample').click()
    await expect(this.row('Kágesh')).toBeVisible()
    return this
  }

  /** Types each line and presses Enter; an empty one is Enter alone. Fails if any is refused. */
  async type(...lines: string[]): Promise<void> {
    await this.page.locator('#command-line').waitFor()
    for (const line of lines) {
      await this.page.keyboard.press('ControlOrMeta+k')
      await this.page.keyboard.type(line)
      await this.page.keyboard.press('Enter')
      await this.settled()
      await expect(this.page.getByRole('alert'), `after “${line}”`).toHaveCount(0, { timeout: 100 })
    }
  }

  /** Waits until main has answered all that the page has asked. */
  async settled(): Promise<void> {
    const pending = () =>
      document.querySelector('#app').__vue_app__.config.globalProperties.$pinia.state.value.notices.pending
    await expect.poll(() => this.page.evaluate(pending), { intervals: [5, 20, 50] }).toBe(0)
  }

  pane(name: string): Promise<void> {
    return this.button(name, this.page.getByRole('navigation', { name: 'Panes' })).click()
  }

  row(name: string): Locator {
    return this.page.getByRole('main').getByRole('group', { name, exact: true })
  }

  foe(letter: string): Locator {
    return this.button(new RegExp(`^Foe ${letter}:`))
  }

  get standingFoes(): Locator {
    return this.button(/^Foe \w+: \d+ of/)
  }

  get needsYou(): Locator {
    return this.page.getByRole('region', { name: 'Needs you' })
  }

  prompt(title: string | RegExp): Locator {
    return this.needsYou.getByRole('group', { name: title }).first()
  }

  /** Presses one of a prompt's buttons, or types its dice. */
  async answer(title: string | RegExp, given: string): Promise<void> {
    const prompt = this.prompt(title)
    if (/^\d[\d\s=]*$/.test(given)) {
      await prompt.getByRole('textbox').fill(given)
      await prompt.getByRole('textbox').press('Enter')
    } else await prompt.getByRole('button', { name: given }).first().click()
    await this.settled()
  }

  get clock(): Locator {
    return this.button(/^Day \d+, /)
  }

  get comingUp(): Locator {
    return this.page.getByRole('region', { name: 'Coming up' })
  }

  get log(): Locator {
    return this.page.getByRole('log')
  }

  logLines(): Promise<string[]> {
    return this.log.locator('p').allTextContents()
  }

  async expectHp(name: string, hp: number, armour?: number): Promise<void> {
    await expect(this.row(name).locator('.hp b')).toHaveText(`${hp}`)
    if (armour !== undefined) await expect(this.row(name).getByTitle('Armour left')).toHaveText(`${armour}`)
  }

  /** A character's name, `Foes` or `Allies`. */
  async turn(): Promise<string> {
    const acting = this.page.locator('[aria-current=step]')
    return (await acting.getAttribute('aria-label')) ?? ((await acting.textContent()) ?? '').trim().split(' ')[0]
  }
}
