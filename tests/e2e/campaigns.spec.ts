import { readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { expect, test } from './app'
import { Desk } from './desk'

test('a new campaign takes a character by keyboard, a new name, and undo across a restart', async ({ app }) => {
  let desk = new Desk(await app.launch())
  const { page } = desk
  await page.getByLabel('Campaign name').fill('Sokátis')
  await desk.button('New campaign').click()
  await expect(page.getByRole('form', { name: 'New character' }).getByLabel('Name')).toBeFocused()
  for (const typed of ['Hársan', 'Human', 'Priest', '2', '9', '12', '10', '14', '15', '8', '9']) {
    await page.keyboard.type(typed)
    await page.keyboard.press('Tab')
  }
  await page.keyboard.press('Enter')
  await expect(page.getByRole('list', { name: 'Characters' })).toContainText(/Hársan\s*9 \/ 9\s*Priest 2/)

  await page.getByTitle('Rename, copy or close').click()
  await page.getByRole('textbox', { name: 'Campaign name' }).fill('Béy Sǘ')
  await page.keyboard.press('Enter')
  await expect(page).toHaveTitle('Béy Sǘ · Petal Screen')

  desk = new Desk(await app.restart())
  await desk.page.getByRole('button', { name: /^Béy Sǘ/ }).click()
  await desk.button('Undo').click()
  await expect(desk.page).toHaveTitle('Sokátis · Petal Screen')
  await desk.button('Redo').click()
  await expect(desk.page).toHaveTitle('Béy Sǘ · Petal Screen')
})

test('a file that is not a campaign is named as such and left alone', async ({ app }) => {
  const path = join(app.home, 'Shopping.petal')
  await writeFile(path, 'rope\ntorches\n')
  const page = await app.launch({ file: path })
  await expect(page.getByRole('alert')).toContainText(/not a Petal Screen campaign/)
  expect(await readFile(path, 'utf8')).toBe('rope\ntorches\n')
})

test('the bestiary searches, filters, sorts, shows the players and starts a fight', async ({ app }) => {
  const desk = await new Desk(await app.launch()).playSample()
  const { page } = desk
  const tv = await app.openPlayer()
  await desk.pane('Bestiary')
  await page.getByLabel('Order').selectOption('Strongest first')
  await page.getByLabel('Habitat').selectOption('Desert')
  await expect(page.getByRole('article', { name: 'Aqáa' })).toContainText('Desert terrain 1')
  await page.getByLabel('Habitat').selectOption('Any habitat')
  await page.getByLabel('Search the bestiary').fill('ruun')
  await page.getByLabel('Type').selectOption('Construct')
  const entry = page.getByRole('article', { name: "Ru'ún" })
  await expect(entry).toContainText('roo-OON')
  await desk.button('Show the players', entry).click()
  await expect(tv.getByText("Ru'ún")).toBeVisible()
  for (const within of [entry, tv]) await expect(within.locator('.emblem path')).toHaveAttribute('d', /^[Mm]/)
  await desk.button('One more').click()
  await desk.button('Start a fight').click()
  await expect(desk.standingFoes).toHaveCount(2)
})
