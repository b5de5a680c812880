import type { Page } from '@playwright/test'
import { seriousFindings, sidewaysOverflow, walkByTab } from './accessibility'
import { expect, test, type App } from './app'
import { Desk } from './desk'

/** The last is 1366×768 at 150% zoom. */
const SIZES = [
  { width: 1920, height: 1080 },
  { width: 1366, height: 768 },
  { width: 1280, height: 720 },
  { width: 911, height: 512 },
]
const POP_UP = '[role=dialog]'

/** What to press on a pane, in turn, to reach its other views. */
type Views = Record<string, string[]>
const VIEWS: Views = {
  Bestiary: ['Adapt'],
  Party: ['Magic', 'Story', 'Shop', 'Level up', 'Add a character', 'Build step by step', 'Freaks and Favours'],
  Adventure: ['Edit', 'Overview'],
  Journal: ['Recap', 'Log', 'Export'],
  Workshop: ['Marsh rumours'],
}

/** A night in full swing, with something on every pane. */
async function busyDesk(app: App): Promise<Desk> {
  const page = await app.launch()
  await page.setViewportSize({ width: 1366, height: 768 })
  const desk = await new Desk(page).playSample()
  await desk.type('recruit sorcerer', 'roll patron', 'write The ferryman of the Mssúma, and what he is owed')
  await desk.pane('Adventure')
  await desk.button(/^Add Avánthe/).click()
  await page.getByRole('main').getByText('Shrine of the Pale Bone').first().click()
  await desk.pane('Workshop')
  await page.getByRole('main').locator('textarea').fill('d6 Marsh rumours\n1-3 Lights\n4-6 The ferryman is paid twice')
  await desk.button('Preview').click()
  await desk.button(/^Import 1 table/).click()
  await desk.type('6 qol', '1 statue 10hd 52 dormant', 'a20', 'b1', '1 3', '2 blinded 3', 'e forest 4')
  return desk
}

/** Turns to every pane, and on it to each of its `views`. */
async function onEveryPane(desk: Desk, look: (name: string) => Promise<void>, views: Views = {}): Promise<void> {
  const { page } = desk
  const panes = await page.getByRole('navigation', { name: 'Panes' }).getByRole('button').allTextContents()
  expect(panes.length).toBeGreaterThan(10)
  for (const name of panes.map((text) => text.trim())) {
    await desk.pane(name)
    const pane = page.getByRole('main').getByRole('region', { name, exact: true }).first()
    await expect(pane).toBeVisible()
    await desk.settled()
    await look(name)
    for (const view of views[name] ?? []) {
      await pane.getByText(view, { exact: true }).first().click()
      await desk.settled()
      await look(`${name}: ${view}`)
    }
  }
}

async function onEveryPopUp(desk: Desk, look: (name: string, selector: string) => Promise<void>): Promise<void> {
  const { page } = desk
  await desk.pane('Fight')
  await desk.foe('b').click()
  await expect(desk.button('Damage')).toBeVisible()
  const triggers = [
    ...(await page.getByRole('banner').locator('[aria-haspopup]').all()),
    desk.button('Add foes'),
    desk.button('Condition'),
  ]
  await look('a foe picked', 'main')
  for (const trigger of triggers) {
    await trigger.click()
    await expect(page.locator(POP_UP)).toBeVisible()
    await look(await trigger.innerText(), POP_UP)
    await page.keyboard.press('Escape')
    await expect(page.locator(POP_UP)).toBeHidden()
  }
  await page.keyboard.press('Escape')
  await desk.button(/^All keys/).click()
  await expect(page.getByRole('heading', { name: 'Keys and commands' })).toBeVisible()
  await look('the keys', '.sheet')
  await page.keyboard.press('Escape')
}

const expectNoFindings = async (page: Page, name: string, within?: string) =>
  expect.soft(await seriousFindings(page, within), name).toEqual([])

for (const theme of ['Dark', 'Light'])
  test(`axe finds nothing serious in the ${theme.toLowerCase()} theme`, async ({ app }) => {
    test.slow()
    const desk = await busyDesk(app)
    const { page } = desk
    await desk.pane('Settings')
    await desk.button(theme).click()
    await expect(page.locator('html')).toHaveAttribute('data-theme', theme.toLowerCase())
    await expectNoFindings(page, 'the whole desk')
    await onEveryPane(desk, (name) => expectNoFindings(page, name, 'main'), theme === 'Light' ? VIEWS : {})
    await onEveryPopUp(desk, (name, selector) => expectNoFindings(page, name, selector))

    const player = await app.openPlayer()
    await expect(player.getByText('Kágesh').first()).toBeVisible()
    await expectNoFindings(player, 'the player page')

    await page.getByRole('banner').getByRole('button').first().click()
    await desk.button('Close this campaign').click()
    await expect(desk.button('Play the sample')).toBeVisible()
    await expectNoFindings(page, 'the welcome screen')
  })

test('nothing overflows sideways, and the rail shows every pane, at any size', async ({ app }) => {
  test.slow()
  const desk = await busyDesk(app)
  const { page } = desk
  await desk.type('go underworld 2', '30 mrur', '23 qol', 'recruit', 'recruit', 'recruit')
  for (const size of SIZES) {
    await page.setViewportSize(size)
    const look = async (name: string) =>
      expect.soft(await sidewaysOverflow(page), `${name} at ${size.width}`).toEqual([])
    await desk.pane('Fight')
    await expect.soft(desk.button('Settings')).toBeInViewport({ ratio: 1 })
    const smallest = size === SIZES.at(-1)
    await onEveryPane(desk, look, smallest ? VIEWS : {})
    if (smallest) await onEveryPopUp(desk, look)
  }
})

test('every stop of a Tab walk shows its focus', async ({ app }) => {
  test.slow()
  const desk = await busyDesk(app)
  async function walk(name: string, selector: string): Promise<void> {
    const { stops, unmarked } = await walkByTab(desk.page, selector)
    expect.soft(stops, name).toBeGreaterThan(1)
    expect.soft(unmarked, name).toEqual([])
  }
  for (const part of ['.desk > header', 'nav', 'aside']) await walk(part, part)
  await onEveryPane(desk, (name) => walk(name, 'main'))
})
