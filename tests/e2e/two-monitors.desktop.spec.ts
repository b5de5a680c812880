import { execSync } from 'node:child_process'
import { copyFile } from 'node:fs/promises'
import { join } from 'node:path'
import { expect, test, type App } from './app'
import { Desk } from './desk'

const playerWindow = (app: App) =>
  app.electron.evaluate(({ BrowserWindow, screen }) => {
    const window = BrowserWindow.getAllWindows().find((each) => each.webContents.getURL().includes('player'))
    const onLaptop = window && screen.getDisplayMatching(window.getBounds()).id === screen.getPrimaryDisplay().id
    return window?.isVisible() ? { fullscreen: window.isFullScreen(), onLaptop } : 'out of sight'
  })
const ON_THE_TV = { fullscreen: true, onLaptop: false }

test('a referee opens a campaign, fights an encounter with the TV following, quits, and finds it all as it was', async ({
  app,
}) => {
  test.slow()
  let desk = await new Desk(await app.launch({ seed: 'tomb' })).playSample()
  const opening = app.electron.waitForEvent('window')
  await desk.button('Open the display').click()
  const tv = await opening
  await expect.poll(() => playerWindow(app)).toEqual(ON_THE_TV)
  await expect(tv.getByText('The Road to Fasíltum')).toBeVisible()

  // Row 5 of the underworld is Shédra, of 2 HD; two of them, with 7 and 9 HP.
  await desk.type('go underworld', 'e 5 = 2 3 4 4 5', 'show')
  await expect(desk.page.getByRole('article', { name: 'Encounter card' })).toContainText('+1')
  await expect(tv.getByText('Shédra')).toBeVisible()

  await desk.type('', '=neither', '=seats 2', '= 3 5 4 3', 'a4')
  await expect(tv.getByText('Round 1')).toBeVisible()
  await expect(tv.locator('[data-turn=now]')).toContainText('Mísa')
  await expect(tv.locator('[data-turn=now]')).toContainText('Melee 7')
  await expect(tv.getByText('Wounded')).toBeVisible()

  await desk.type('', 'a>1 5', '', 'a3')
  await expect(tv.locator('[data-turn=now]')).toContainText(/Kágesh.*8\s*\/ 10 HP/)
  await expect(tv.getByText(/1 standing · 1 fallen/)).toBeVisible()
  await desk.type('', 'b9', 'end', '')
  await expect(tv.getByText('The Road to Fasíltum')).toBeVisible()

  const everything = async () => [
    await desk.page.getByRole('main').innerText(),
    await desk.clock.innerText(),
    await desk.logLines(),
  ]
  const before = await everything()
  desk = new Desk(await app.restart())
  await desk.page
    .getByRole('region', { name: 'Recent' })
    .getByRole('button', { name: /^The Road/ })
    .click()
  await desk.pane('Fight')
  await desk.expectHp('Kágesh', 8, 0)
  await expect.poll(everything).toEqual(before)

  await desk.button('Undo').click()
  await desk.button('Undo').click()
  await expect(desk.foe('b')).toHaveAccessibleName('Foe b: 9 of 9 HP')
  expect(await desk.turn()).toBe('Chtík')
})

test('unplugging the TV never covers the referee, and plugging it back restores the display', async ({ app }) => {
  const desk = await new Desk(await app.launch()).playSample()
  await desk.button('Open the display').click()
  await expect.poll(() => playerWindow(app)).toEqual(ON_THE_TV)
  try {
    execSync('xrandr --output DUMMY1 --off; xrandr -q')
    await expect(desk.page.getByText('TV unplugged')).toBeVisible()
    await expect.poll(() => playerWindow(app)).toBe('out of sight')
  } finally {
    execSync('xrandr --output DUMMY1 --mode tv --pos 1440x0; xrandr -q')
  }
  await expect.poll(() => playerWindow(app)).toEqual(ON_THE_TV)
})

test('a real Ctrl+Z undoes once, though the menu shows the same chord', async ({ app }) => {
  const desk = await new Desk(await app.launch()).playSample()
  await desk.type('turn', 'turn')
  execSync('xdotool key ctrl+z')
  await expect(desk.page.getByRole('status')).toContainText('Undone')
  await desk.settled()
  await expect(desk.clock).toHaveText('Day 1, 08:10')
})

test('a campaign dropped on the window opens where it is', async ({ app }) => {
  const desk = new Desk(await app.launch({ file: 'One.petal' }))
  await expect(desk.clock).toBeVisible()
  const dropped = join(app.home, 'Drop é #1.petal')
  await copyFile(join(app.home, 'One.petal'), dropped)
  const input = await desk.page.context().newCDPSession(desk.page)
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
    await input.send('Input.dispatchDragEvent', {
      type,
      x: 600,
      y: 500,
      data: { items: [], files: [dropped], dragOperationsMask: 1 },
    })
  await expect(async () => {
    await desk.page.getByTitle('Rename, copy or close').click()
    await expect(desk.page.getByRole('dialog')).toContainText(dropped, { timeout: 500 })
  }).toPass()
})
