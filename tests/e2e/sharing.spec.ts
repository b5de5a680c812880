import type { Page, WebSocketRoute } from '@playwright/test'
import { PLAYER_SOCKET } from '#ipc/wire'
import { VIEWS } from '../renderer/player/views'
import { expect, test as base } from './app'
import { Desk } from './desk'
import { findIllegible } from './legibility'

const UPRIGHT = { width: 390, height: 844 }
const SIDEWAYS = { width: 844, height: 390 }

/** A browser of its own, with none of the referee's cookies. */
const test = base.extend<{ phone: Page }>({
  phone: async ({ playwright, launchOptions, app }, use) => {
    const browser = await playwright.chromium.launch(launchOptions)
    const phone = await browser.newPage({ viewport: UPRIGHT })
    phone.on('pageerror', ({ message }) => app.errors.push(message))
    await use(phone)
    await browser.close()
  },
})

const openMenu = (desk: Desk) =>
  desk.page
    .getByRole('banner')
    .getByRole('button', { name: /^Players see: / })
    .click()
const addressOn = async ({ page }: Desk) => `http://${await page.getByText(/^127\.0\.0\.1:\d+\/\d{6}$/).innerText()}`

async function share(desk: Desk): Promise<string> {
  await openMenu(desk)
  await desk.button('Share to TVs and phones').click()
  await expect(desk.page.getByRole('img', { name: 'QR code of the address' })).toBeVisible()
  return addressOn(desk)
}

test('a phone follows the game until the referee cuts it off', async ({ app, phone }) => {
  const desk = await new Desk(await app.launch()).playSample()
  const panel = desk.page.getByRole('region', { name: 'Sharing' })
  const screen = phone.locator('[data-scene]')
  const refused: string[] = []
  phone.on('response', (response) => response.ok() || refused.push(response.url()))
  await phone.goto(await share(desk))
  await expect(screen).toContainText('The Road to Fasíltum')
  await expect(panel).toContainText('1 screen watching')
  await desk.page.keyboard.press('Escape')
  await desk.type('3 mrur')
  await expect(screen).toContainText('3 standing')
  await phone.evaluate(() => document.fonts.ready)
  expect(refused).toEqual([])

  await desk.page.reload()
  await openMenu(desk)
  await expect(panel).toContainText('1 screen watching')
  await desk.button('New code').click()
  await expect(phone.getByRole('status')).toHaveText('The referee has closed this display.')
  await expect(screen).toBeEmpty()
  await expect(panel).toContainText('No screen is watching')

  await phone.goto(await addressOn(desk))
  await expect(screen).toContainText('3 standing')
  await desk.button('Stop sharing').click()
  await expect(screen).toBeEmpty()
  await expect(desk.button('Share to TVs and phones')).toBeVisible()
})

test('a phone goes black when its link falls silent, and comes back by itself', async ({ app, phone }) => {
  const desk = await new Desk(await app.launch()).playSample()
  let inRange = true
  await phone.clock.install()
  await phone.routeWebSocket(`**${PLAYER_SOCKET}`, (socket) => {
    socket.connectToServer().onMessage((message) => inRange && socket.send(message))
  })
  await phone.goto(await share(desk))
  const screen = phone.locator('[data-scene]')
  await expect(screen).toHaveAttribute('data-scene', 'title')
  inRange = false
  await desk.button('Exploration').click()
  await phone.clock.runFor(15_000)
  await expect(phone.getByRole('status')).toContainText('Reconnecting')
  await expect(screen).toBeEmpty()
  inRange = true
  await phone.clock.runFor(15_000)
  await expect(screen).toHaveAttribute('data-scene', 'exploration')
  await expect(phone.getByRole('status')).toHaveCount(0)
})

test('a map fills a phone, either way up', async ({ app, phone }) => {
  const desk = await new Desk(await app.launch()).playSample()
  await phone.goto(await share(desk))
  await desk.page.keyboard.press('Escape')
  await desk.pane('Adventure')
  await desk.button('Maps').click()
  await desk.page.getByLabel('Map file').setInputFiles('resources/icons/icon.png')
  await desk.button('Rectangle').click()
  const board = desk.page.getByRole('application')
  const { x, y, width, height } = (await board.boundingBox()) ?? { x: 0, y: 0, width: 0, height: 0 }
  await desk.page.mouse.move(x + width / 2 - 100, y + height / 2 - 100)
  await desk.page.mouse.down()
  await desk.page.mouse.move(x + width / 2 + 100, y + height / 2 + 100)
  await desk.page.mouse.up()
  await desk.button('Show the players').click()
  const map = phone.getByRole('img', { name: 'Map' })
  await expect.poll(() => map.evaluate((image: HTMLImageElement) => image.naturalWidth)).toBeGreaterThan(0)
  for (const size of [UPRIGHT, SIDEWAYS]) {
    await phone.setViewportSize(size)
    await expect(map).toBeInViewport({ ratio: 1 })
    expect((await map.boundingBox())?.width).toBeGreaterThan(300)
  }
})

test('every scene is legible on a phone, either way up', async ({ app, phone }) => {
  test.slow()
  const desk = await new Desk(await app.launch()).playSample()
  let feed: WebSocketRoute | undefined
  await phone.routeWebSocket(`**${PLAYER_SOCKET}`, (socket) => void (feed = socket))
  await phone.goto(await share(desk))
  await expect.poll(() => feed).toBeDefined()
  const characters = VIEWS['6 groups of 10, 8 burdened'].characters
  const views = {
    ...VIEWS,
    exploration: { scene: 'exploration', time: 'Day 3', terrain: 'Forest', lights: [], seeing: ['Chtík'], characters },
    text: { scene: 'text', title: 'A letter', text: `${'Go by night. '.repeat(300)}${'x'.repeat(200)}`, page: 0 },
    map: { scene: 'map' },
  }
  for (const size of [UPRIGHT, SIDEWAYS]) {
    await phone.setViewportSize(size)
    for (const [name, view] of Object.entries(views)) {
      for (const next of [{ scene: 'blackout' }, view]) {
        feed?.send(JSON.stringify(next))
        await phone.waitForFunction((scene) => document.querySelector(`.hand-screen[data-scene=${scene}]`), next.scene)
      }
      await phone.evaluate(() => document.fonts.ready)
      expect.soft(await phone.evaluate(findIllegible, 16), name).toEqual([])
      expect.soft(await phone.evaluate(() => document.documentElement.scrollWidth), name).toBe(size.width)
    }
  }
})
