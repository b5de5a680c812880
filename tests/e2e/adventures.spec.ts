import { createHash } from 'node:crypto'
import { copyFile, readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { Locator, Page } from '@playwright/test'
import { expect, test, type App } from './app'
import { Desk } from './desk'
import { findIllegible } from './legibility'

async function sitDown(app: App): Promise<Desk> {
  const desk = await new Desk(await app.launch()).playSample()
  await desk.pane('Adventure')
  return desk
}

/** Three rooms in a row. The colours are of the first room, and of all that lies right of it. */
async function mapFile(page: Page, name: string, first: string, rest: string, scale = 1) {
  const data = await page.evaluate(
    ([first, rest, scale]) => {
      const canvas = Object.assign(document.createElement('canvas'), { width: 900 * scale, height: 500 * scale })
      const pen = canvas.getContext('2d') as CanvasRenderingContext2D
      pen.scale(scale, scale)
      for (const [colour, x, y, width, height] of [
        ['#e8dcc0', 0, 0, 900, 500],
        [first, 60, 150, 200, 200],
        [rest, 340, 100, 220, 300],
        [rest, 640, 150, 200, 200],
      ] as const) {
        pen.fillStyle = colour
        pen.fillRect(x, y, width, height)
      }
      return canvas.toDataURL().split(',')[1] ?? ''
    },
    [first, rest, scale] as const,
  )
  return { name: `${name}.png`, mimeType: 'image/png', buffer: Buffer.from(data, 'base64') }
}

/** Where a point of that map, fitted to the board, lies on the screen. */
async function onBoard(page: Page, x: number, y: number): Promise<[number, number]> {
  const box = await page.getByRole('application').boundingBox()
  if (!box) throw new Error('There is no map on the board.')
  const scale = Math.min(box.width / 900, box.height / 500)
  return [box.x + box.width / 2 + (x - 450) * scale, box.y + box.height / 2 + (y - 250) * scale]
}

async function reveal(desk: Desk, from: [number, number], to: [number, number]): Promise<void> {
  const { page } = desk
  await desk.button('Rectangle').click()
  await page.mouse.move(...(await onBoard(page, ...from)))
  await page.mouse.down()
  await page.mouse.move(...(await onBoard(page, ...to)))
  await page.mouse.up()
  await desk.settled()
}

async function write(within: Page | Locator, fields: Record<string, string>): Promise<void> {
  for (const [name, text] of Object.entries(fields)) {
    await within.getByRole('textbox', { name, exact: true }).fill(text)
    await within.getByRole('textbox', { name, exact: true }).blur()
  }
}

const shownMap = (player: Page): Locator => player.getByRole('img', { name: 'Map' })
const widthOf = (picture: Locator) => picture.evaluate((image: HTMLImageElement) => image.naturalWidth)

/** No text under 28 px at 1080p, whatever size this window is. */
async function expectLegible(player: Page): Promise<void> {
  const scale = await player.evaluate(() => Math.min(innerWidth / 1920, innerHeight / 1080))
  expect(await player.evaluate(findIllegible, 28 * scale)).toEqual([])
}

/** Asks as the page itself would. A refusal is logged on its console, which is no fault here. */
async function fetched(app: App, page: Page, address: string): Promise<number[] | undefined> {
  const bytes = await page.evaluate(async (url) => {
    const response = await fetch(url)
    return response.ok ? [...new Uint8Array(await response.arrayBuffer())] : undefined
  }, address)
  if (!bytes) {
    await expect.poll(() => app.errors).toEqual([expect.stringContaining('404')])
    app.errors.length = 0
  }
  return bytes
}

test('a referee writes three areas with a map, and plays them', async ({ app }) => {
  test.slow()
  const desk = await sitDown(app)
  const { page } = desk
  const player = await app.openPlayer()
  await desk.button('Write an adventure').click()
  await write(page, { 'Adventure name': 'The Drowned Tomb' })
  const addArea = async (key: number, fields: Record<string, string>) => {
    await desk.button('Add an area').click()
    await write(page.getByRole('article', { name: `Editing area ${key}` }), fields)
  }

  await addArea(1, {
    'Area name': 'False porch',
    'Shown as': 'A dripping porch',
    'What is seen': 'Water runs down the walls.',
  })
  await desk.button('Add trap').click()
  await write(desk.row('trap'), { Name: 'Darts', Damage: '3' })
  await desk.row('trap').getByLabel('Test').selectOption('DEX')

  await addArea(2, { 'Area name': 'Guard room' })
  await desk.button('Add foes').click()
  await page.getByRole('searchbox', { name: 'Find a creature' }).fill('shedra')
  await page.keyboard.press('Enter')
  await write(desk.row('foes'), { Number: '2', 'HP of each': '5, 6' })
  await desk.button('Make it special').click()
  await write(desk.row('Special foe'), { 'Creature name': 'Drowned guard' })
  await desk.button('Add exit').click()
  await write(desk.row('exit'), { Name: 'Archway' })

  await addArea(3, { 'Area name': 'Crypt' })
  await desk.button('Add secret').click()
  await write(desk.row('secret'), { Name: 'Hollow altar' })
  await desk.button('Add loot').click()
  await write(desk.row('loot'), { Name: 'Offerings', Number: '2d6x10' })
  await desk.row('loot').getByLabel('Of', { exact: true }).selectOption('kaitars')
  await desk.row('loot').getByLabel('Comes to light after').selectOption({ label: 'Hollow altar' })
  await desk.button('Done').click()

  await desk.button('Maps').click()
  await page.getByLabel('Map file').setInputFiles(await mapFile(page, 'Tomb', '#69a', '#a55'))
  await desk.button('Pin').click()
  for (const [index, x] of [160, 450, 740].entries()) {
    await page.mouse.click(...(await onBoard(page, x, 250)))
    await expect(desk.button(new RegExp(`^Area ${index + 1} · `))).toBeVisible()
  }
  await desk.button('Show the players').click()
  await expect(player.getByText('Nothing is mapped yet')).toBeVisible()
  await reveal(desk, [40, 130], [280, 370])
  await expect.poll(() => widthOf(shownMap(player))).toBeCloseTo(240, -1)

  await desk.button('Polygon').click()
  for (const [x, y] of [
    [280, 250],
    [450, 60],
    [600, 250],
    [450, 440],
    [280, 250],
  ] as const)
    await page.mouse.click(...(await onBoard(page, x, y)))
  await expect.poll(() => widthOf(shownMap(player))).toBeCloseTo(560, -1)
  await page.getByLabel('The players follow my pan and zoom').check()
  await desk.settled()
  const before = (await shownMap(player).boundingBox())?.width ?? 0
  await desk.button('Zoom in').click()
  await expect.poll(async () => (await shownMap(player).boundingBox())?.width).toBeGreaterThan(1.3 * before)
  await page.keyboard.press('ControlOrMeta+z')
  await expect.poll(() => widthOf(shownMap(player)), 'undo puts the fog back').toBeCloseTo(240, -1)

  await desk.type('area 1')
  await expect(player.getByRole('img', { name: 'You are here' })).toBeVisible()
  await desk.type('explore')
  await expect(player.getByText('A dripping porch')).toBeVisible()
  await expect(player.locator('body')).not.toContainText('False porch')
  await expectLegible(player)
  await desk.button('Run: Darts').click()
  await desk.button('Mísa', page.getByRole('dialog')).click()
  await desk.answer('Mísa: Darts', 'Failed')
  await expect(desk.log).toContainText('6 → 3')
  await expect(page.getByLabel('State of Darts')).toHaveValue('sprung')

  await desk.button('Go to area 2').click()
  await desk.button('Start the fight').click()
  await expect(desk.foe('b')).toHaveAccessibleName(/6 of 6/)
  await expect(player.getByText('Drowned guard')).toBeVisible()
  await desk.type('a b 9', 'end', '', 'area 3')
  await expect(desk.row('Offerings')).toContainText('Needs: Hollow altar')
  await page.getByPlaceholder('Dice by hand').fill('2 2')
  await desk.button('Search for it').click()
  await expect(desk.row('Hollow altar').getByLabel('Found')).toBeChecked()
  await page.getByPlaceholder('Dice by hand').fill('3 5')
  await desk.button('Give: Offerings').click()
  await desk.button('Share among the party').click()
  await expect(desk.log).toContainText('Loot for Kágesh, Mísa, Chtík and Visán: 80 káitars')
  await expect(desk.row('Offerings').getByLabel('Taken')).toBeChecked()
})

test('two maps that differ only under the fog send the players the same bytes', async ({ app }) => {
  test.slow()
  const desk = await sitDown(app)
  const { page } = desk
  const player = await app.openPlayer()
  await desk.button('Maps').click()

  // Large enough to be scaled down, and revealed to within a few pixels of where the maps differ.
  async function sent(name: string, first: string, rest: string) {
    await page.getByLabel('Map file').setInputFiles(await mapFile(page, name, first, rest, 6))
    await expect(page.getByLabel('Map name')).toHaveValue(name)
    await desk.button('Polygon').click()
    const corners = [
      [10, 10],
      [890, 10],
      [890, 96],
      [337, 96],
      [335, 490],
      [10, 450],
      [10, 10],
    ] as const
    for (const [x, y] of corners) await page.mouse.click(...(await onBoard(page, x, y)))
    await desk.button('Show the players').click()
    await expect.poll(() => widthOf(shownMap(player))).toBe(4096)
    const bytes = await fetched(app, player, (await shownMap(player).getAttribute('src')) ?? '')
    const original = (await page.locator('svg image').getAttribute('href')) ?? ''
    expect(await fetched(app, player, original), 'the original is kept from the players').toBeUndefined()
    const html = await player.locator('#app').innerHTML()
    await desk.button('Show the players').click()
    await expect(shownMap(player)).toHaveCount(0)
    return {
      html,
      picture: createHash('sha256')
        .update(Buffer.from(bytes ?? []))
        .digest('hex'),
    }
  }

  const first = await sent('One', '#69a', '#f00')
  expect(await sent('Two', '#69a', '#00f')).toEqual(first)
  expect((await sent('Three', '#6a9', '#f00')).picture, 'a difference in plain sight').not.toBe(first.picture)
})

test('the party retreats from area 8, and finds the same wounded Qól after a restart', async ({ app }) => {
  let desk = await sitDown(app)
  await desk.button("Add Avánthe's Ample Bosom").click()
  await expect(desk.page.getByRole('group', { name: 'Diagram of the areas' }).getByRole('button')).toHaveCount(16)
  await desk.type('area 8', 'a c e g m 10', 'b 6', 'end', '')
  await expect(desk.log).toContainText('The party retreats')

  desk = new Desk(await app.restart({ file: 'The Road to Fasíltum.petal' }))
  await desk.pane('Adventure')
  await expect(desk.page.getByRole('region', { name: 'Foes' })).toContainText('9 Qól left')
  await desk.button('Back to the fight').click()
  await expect(desk.foe('b')).toHaveAccessibleName(/3 of 9/)
  await expect(desk.standingFoes).toHaveCount(9)
})

test('a handout reaches the players, and travels with its adventure to another campaign', async ({ app }) => {
  test.slow()
  let desk = await sitDown(app)
  const player = await app.openPlayer()
  await desk.button("Add Avánthe's Ample Bosom").click()
  await expect(desk.page.getByRole('heading', { name: "Avánthe's Ample Bosom" })).toBeVisible()
  await desk.button('Handouts').click()
  await desk.button('Add a handout').click()
  await write(desk.page, { Title: 'A scrap of map', Text: `${'The way lies under the hill. '.repeat(32)}Burn this.` })

  const picture = desk.page.getByLabel('Picture file')
  const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'
  await picture.setInputFiles({ name: 'drawing.svg', mimeType: 'image/svg+xml', buffer: Buffer.from(svg) })
  await expect(desk.page.getByRole('alert')).toContainText('not a PNG, JPEG, WebP or GIF picture')
  await writeFile(join(app.home, 'vast.png'), Buffer.alloc(25 * 2 ** 20 + 1))
  await picture.setInputFiles(join(app.home, 'vast.png'))
  await expect(desk.page.getByRole('alert')).toContainText('at most 25 MB')
  await picture.setInputFiles(await mapFile(desk.page, 'scrap', '#69a', '#a55'))
  await desk.button('Show the players').click()
  await expect.poll(() => widthOf(player.locator('img'))).toBe(900)
  await expect(player.getByText('Page 1 of 2')).toBeVisible()
  await expectLegible(player)
  await desk.button('Next page').click()
  await expect(player.getByText('Burn this.')).toBeVisible()

  const address = (await player.locator('img').getAttribute('src')) ?? ''
  await desk.type('explore')
  expect(await fetched(app, player, address), 'once it is put away').toBeUndefined()

  const path = join(app.home, 'hill.adventure.json')
  if (app.host === 'desktop')
    await app.electron.evaluate(
      ({ session }, to) => void session.defaultSession.once('will-download', (_, item) => item.setSavePath(to)),
      path,
    )
  else desk.page.once('download', (download) => download.saveAs(path))
  await desk.button('Adventures').click()
  await desk.button('Export to a file').click()
  await expect.poll(() => readFile(path, 'utf8').catch(() => '')).toMatch(/"pictures": \[\s+"[^"]+"\s+\]\s+\}$/)

  desk = new Desk(await app.restart({ file: 'Another.petal' }))
  await desk.pane('Adventure')
  await desk.page
    .getByLabel('Adventure file')
    .setInputFiles({ name: 'notes.json', mimeType: 'application/json', buffer: Buffer.from('{"a":') })
  await expect(desk.page.getByRole('alert')).toContainText('not an adventure')
  await desk.page.getByLabel('Adventure file').setInputFiles(path)
  await expect(desk.page.getByRole('heading', { name: "Avánthe's Ample Bosom" })).toBeVisible()
  await desk.button('Handouts').click()
  await expect.poll(() => widthOf(desk.page.getByRole('img', { name: 'Picture' }))).toBe(900)
})

test('a picture dropped on the pane becomes a map, while a dropped campaign still opens', async ({ app }) => {
  await new Desk(await app.launch({ file: 'Elsewhere.petal' })).pane('Adventure')
  await app.quit()
  const [picture, campaign] = [join(app.home, 'Cellar.png'), join(app.home, 'Dropped.petal')]
  await copyFile(join(app.home, 'Elsewhere.petal'), campaign)
  const { page } = await sitDown(app)
  await writeFile(picture, (await mapFile(page, 'Cellar', '#69a', '#a55')).buffer)
  await expect(page.getByRole('heading', { name: 'Adventure' })).toBeVisible()

  const mouse = await page.context().newCDPSession(page)
  async function drop(path: string): Promise<void> {
    const data = { items: [], files: [path], dragOperationsMask: 1 }
    for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
      await mouse.send('Input.dispatchDragEvent', { type, x: 500, y: 400, data })
  }
  await drop(picture)
  await expect(page.getByLabel('Map name')).toHaveValue('Cellar')
  await drop(campaign)
  await expect.poll(() => page.evaluate(() => document.title)).toContain('Elsewhere')
})
