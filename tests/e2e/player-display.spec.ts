import type { Page } from '@playwright/test'
import type { PlayerView } from '#game/player-view/view'
import { PLAYER_CHANNEL, PLAYER_SOCKET } from '#ipc/wire'
import { VIEWS } from '../renderer/player/views'
import { expect, test, type App } from './app'
import { findIllegible } from './legibility'

/** The floor of 28 px at 1080p goes with the screen's width. */
const SCREENS = [
  { width: 1920, height: 1080 },
  { width: 1280, height: 720 },
  { width: 1024, height: 768 },
  { width: 3840, height: 2160 },
]

/** Opens the real player page, and sends it views in main's place. */
async function openFedPlayer(app: App): Promise<{ player: Page; show(view: PlayerView): Promise<void> }> {
  await app.launch()
  const player = await app.openPlayer()
  let send = (text: string): unknown =>
    app.electron.evaluate(
      ({ webContents }, { url, channel, text }) =>
        webContents
          .getAllWebContents()
          .find((contents) => contents.getURL() === url)
          ?.send(channel, text),
      { url: player.url(), channel: PLAYER_CHANNEL, text },
    )
  if (app.host === 'browser') {
    await player.routeWebSocket(`**${PLAYER_SOCKET}`, (socket) => {
      send = (text) => socket.send(text)
      send(JSON.stringify(VIEWS.title))
    })
    await player.reload()
    await player.bringToFront()
  }
  const screen = player.locator('[data-scene]')
  await expect(screen).toHaveAttribute('data-scene', 'title')

  async function show(view: PlayerView): Promise<void> {
    // The blackout between two views tells the new from the old.
    for (const next of [{ scene: 'blackout' }, view]) {
      await send(JSON.stringify(next))
      await player.waitForFunction((scene) => document.querySelector(`[data-scene=${scene}]`), next.scene)
    }
    await player.evaluate(() => document.fonts.ready)
  }
  return { player, show }
}

test('every scene is legible at its extremes, on every screen', async ({ app }) => {
  test.slow()
  const { player, show } = await openFedPlayer(app)
  for (const screen of SCREENS) {
    await player.setViewportSize(screen)
    for (const [name, view] of Object.entries(VIEWS)) {
      await show(view)
      const faults = await player.evaluate(findIllegible, (28 * screen.width) / 1920)
      expect.soft(faults, `${name} at ${screen.width}×${screen.height}`).toEqual([])
    }
  }
})

test('a blackout is pure black', async ({ app }) => {
  const { player, show } = await openFedPlayer(app)
  await show({ scene: 'blackout' })
  const screen = player.locator('[data-scene]')
  await expect(screen).toHaveCSS('background-color', 'rgb(0, 0, 0)')
  await expect(screen.locator('*')).toHaveCount(0)
})

test('the cursor shows only while it moves, and a double click toggles fullscreen in a browser', async ({ app }) => {
  const { player } = await openFedPlayer(app)
  const screen = player.locator('[data-scene]')
  await player.mouse.move(100, 100)
  await expect(screen).toHaveCSS('cursor', 'default')
  await expect(screen).toHaveCSS('cursor', 'none')

  const isFullscreen = () => player.evaluate(() => !!document.fullscreenElement)
  await screen.dblclick()
  await expect.poll(isFullscreen).toBe(app.host === 'browser')
  await screen.dblclick()
  await expect.poll(isFullscreen).toBe(false)
})

test('in a browser, the player page can reach neither the referee’s window nor the referee’s host', async ({ app }) => {
  test.skip(app.host !== 'browser', 'The desktop’s pages have no host to call.')
  const referee = await app.launch()
  const [player] = await Promise.all([referee.waitForEvent('popup'), referee.evaluate(() => void open('/player'))])
  await expect(player.locator('[data-scene]')).toHaveAttribute('data-scene', 'title')
  const outcomes = await player.evaluate(async (origin) => {
    const attempts = [
      async () => window.opener.document.title,
      () => fetch(origin, { mode: 'no-cors', credentials: 'include' }),
      () => Object.assign(new Image(), { src: `${origin}/favicon.ico` }).decode(),
    ]
    return (await Promise.allSettled(attempts.map((attempt) => attempt()))).map(({ status }) => status)
  }, new URL(referee.url()).origin)
  expect(outcomes).toEqual(['rejected', 'rejected', 'rejected'])
  await player.close()
  // The browser reports each refusal.
  app.errors.length = 0
})
