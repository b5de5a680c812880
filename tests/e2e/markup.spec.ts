import { readFile } from 'node:fs/promises'
import type { Page } from '@playwright/test'
import { expect, test, type App } from './app'
import { Desk } from './desk'

const MARKUP = '<img class=planted src=x onerror=alert(1)>'
const marked = (text: string): string => `${text} ${MARKUP}`
const file = (name: string, text: string) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) })

/** The markup is there to be read, and has made no element anywhere on the page. */
async function expectAsText(page: Page, text: string): Promise<void> {
  await expect(page.locator('body')).toContainText(marked(text))
  await expect(page.locator('.planted')).toHaveCount(0)
}

async function write(page: Page, name: string, text: string): Promise<void> {
  const field = page.getByRole('textbox', { name, exact: true }).first()
  await field.fill(marked(text))
  await field.blur()
}

async function sitDown(app: App) {
  const desk = await new Desk(await app.launch()).playSample()
  const player = await app.openPlayer()
  const { page } = desk
  const type = async (line: string): Promise<void> => {
    await page.locator('#command-line').fill(line)
    await expect(page.locator('.planted'), 'in the preview').toHaveCount(0)
    await page.keyboard.press('Enter')
    await desk.settled()
  }
  /** Looks at the player page as a phone and as a TV. */
  const expectShown = async (text: string): Promise<void> => {
    for (const [layout, width, height] of [
      ['.hand-screen', 390, 844],
      ['.tv-screen', 1920, 1080],
    ] as const) {
      await player.setViewportSize({ width, height })
      await expect(player.locator(layout)).toBeVisible()
      await expectAsText(player, text)
    }
  }
  const tourPanes = async (): Promise<void> => {
    for (const pane of await page.getByRole('navigation', { name: 'Panes' }).getByRole('button').all()) {
      await pane.click()
      await expect(page.getByRole('main').getByRole('button').first()).toBeVisible()
      await desk.settled()
      await expect(page.locator('.planted')).toHaveCount(0)
    }
  }
  return { desk, page, type, expectShown, tourPanes }
}

test('markup in names, aliases and notes stays text', async ({ app }) => {
  test.slow()
  const { desk, page, type, expectShown, tourPanes } = await sitDown(app)
  await page.getByTitle('Rename, copy or close this campaign').click()
  await write(page, 'Campaign name', 'Saga')
  await expectAsText(page, 'Saga')
  await expectShown('Saga')

  await desk.pane('Party')
  await write(page, 'Name', 'Hero')
  await expectAsText(page, 'Hero')
  await type('explore')
  await expectShown('Hero')

  for (const [line, text] of [
    ['note', 'Remember'],
    ['timer 3 hours', 'Tide'],
    ['met', 'Stranger'],
    ['write', 'Bargain'],
  ] as const) {
    await type(`${line} ${marked(text)}`)
    await expectAsText(page, text)
  }
  await write(page, 'Text', '**Terms** agreed')
  await desk.button('Done').click()
  await expectAsText(page, 'Terms agreed')

  await type('3 mrur')
  await desk.button('More about Mrúr').click()
  await write(page, 'Alias', 'Shapes')
  await page.keyboard.press('Escape')
  await expectAsText(page, 'Shapes')
  await expectShown('Shapes')
  await expectShown('Hero')
  await tourPanes()
})

test('markup in imported creatures and table rows stays text', async ({ app }) => {
  test.slow()
  const { desk, page, type, expectShown, tourPanes } = await sitDown(app)
  await desk.pane('Workshop')
  for (const [given, name, button] of [
    [file('beasts.csv', `Name,HD,Notes\n${marked('Lurker')},2,${marked('Slimy')}`), 'Slimy', 'Import 1 creature'],
    [file('omens.csv', `d2,Result\n1,${marked('Crows')}\n2,${marked('Crows')}`), 'Crows', 'Import 1 table'],
  ] as const) {
    await page.getByLabel('Files to import').setInputFiles(given)
    await expectAsText(page, name)
    await desk.button(button).click()
    await desk.settled()
    await desk.button('Import').click()
  }

  await desk.pane('Bestiary')
  await page.getByRole('searchbox').first().fill('lurker')
  await expectAsText(page, 'Lurker')
  await desk.button('Show the players', page.getByRole('article', { name: /^Lurker/ })).click()
  await expectShown('Lurker')

  await type('omens')
  await expectAsText(page, 'Crows')
  await tourPanes()
})

test('markup throughout an imported adventure, and in a handout, stays text', async ({ app }) => {
  test.slow()
  const { desk, page, type, expectShown, tourPanes } = await sitDown(app)
  const source = await readFile(
    new URL('../../resources/adventures/avanthes-ample-bosom.json', import.meta.url),
    'utf8',
  )
  const adventure = JSON.parse(source, (key, value: unknown) =>
    typeof value === 'string' && /^(name|shownAs|seen|notes?|text|alias|warning)$/.test(key) ? marked(key) : value,
  )
  await desk.pane('Adventure')
  await page.getByLabel('Adventure file').setInputFiles(file('hill.adventure.json', JSON.stringify(adventure)))
  await expectAsText(page, 'name')
  await type('area 1')
  await expectAsText(page, 'seen')
  await type('explore')
  await expectShown('shownAs')

  await desk.button('Handouts').click()
  await desk.button('Add a handout').click()
  await write(page, 'Title', 'Letter')
  await write(page, 'Text', 'Burn this')
  await desk.button('Show the players').click()
  await expectShown('Letter')
  await expectShown('Burn this')

  await type('area 8')
  await expect(desk.standingFoes).toHaveCount(14)
  await expectAsText(page, 'name')
  await tourPanes()
})
