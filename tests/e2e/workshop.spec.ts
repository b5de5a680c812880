import type { Page } from '@playwright/test'
import { expect, test, type App } from './app'
import { Desk } from './desk'

const MARSH = `d6 Marsh
1-3 [[2d6]] [[Lurker]]
5-6 Lights on the water

Lurker: AC 6, HD 2+1, #AT 1 bite, D 1d8`

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true })
const openPane = (page: Page, name: string) => page.getByRole('navigation').getByRole('button', { name }).click()

async function openWorkshop(app: App): Promise<Page> {
  const page = await app.launch()
  await page.getByRole('button', { name: 'Play the sample' }).click()
  await openPane(page, 'Workshop')
  return page
}

const paste = (page: Page, text: string) =>
  page.getByRole('heading', { name: 'Workshop' }).evaluate((target, pasted) => {
    const clipboardData = new DataTransfer()
    clipboardData.setData('text/plain', pasted)
    target.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }))
  }, text)

async function type(page: Page, label: string, text: string): Promise<void> {
  const field = page.getByRole('textbox', { name: label, exact: true }).first()
  await field.fill(text)
  await field.press('Tab')
}

test('pasted text is previewed, imported once, and taken back by one undo', async ({ app }) => {
  const page = await openWorkshop(app)
  await paste(page, MARSH)
  await expect(page.getByRole('region', { name: 'To check' })).toContainText('no row covers 4')
  await expect(page.getByRole('article', { name: 'What was understood' })).toContainText('Lights on the water')
  await button(page, 'Cancel').click()
  await expect(page.getByLabel('Text to import')).toBeVisible()

  await paste(page, MARSH)
  await button(page, 'Import 1 creature and 1 table').click()
  await expect(page.getByRole('textbox', { name: 'Your notes' })).toHaveValue('AC 6, HD 2+1, #AT 1 bite, D 1d8')

  await paste(page, MARSH)
  await expect(page.getByText('Already here')).toHaveCount(2)
  await expect(button(page, 'Import nothing')).toBeDisabled()
  await button(page, 'Cancel').click()

  await page.getByRole('button', { name: /^Undo/ }).click()
  await expect(page.getByLabel('Text to import')).toBeVisible()
})

test('a file whose columns cannot be told asks which is which', async ({ app }) => {
  const page = await openWorkshop(app)
  await page
    .getByLabel('Files to import')
    .setInputFiles({ name: 'bare.csv', mimeType: 'text/csv', buffer: Buffer.from('Mudling,6,1\nEel king,5,4') })
  await page.getByLabel('Column 3 holds').selectOption('Hit Dice')
  await button(page, 'Import 2 creatures').click()
  await expect(page.getByRole('button', { name: /Eel king\s*4 HD/ })).toBeVisible()
})

test('an own creature’s poison runs in a fight', async ({ app }) => {
  const page = await openWorkshop(app)
  await button(page, 'New').click()
  await button(page, 'Creature').click()
  await type(page, 'Name', 'Marsh adder')
  await button(page, 'Borrow an ability').click()
  await page.getByRole('searchbox', { name: /^Find an ability/ }).fill('qol')
  await page.keyboard.press('Enter')
  await type(page, 'Against', 'marsh poison')
  await type(page, 'Damage', '9')
  await button(page, 'Add to a fight').click()

  const desk = new Desk(page)
  await desk.settled()
  await desk.type('=neither', '=seats 1 2 3 4', '= 1 1 1 1', 'a>1')
  await expect(page.getByRole('complementary')).toContainText('CON test against marsh poison')
})

test('an own table shows its faults while it is edited, and serves as the region’s', async ({ app }) => {
  const page = await openWorkshop(app)
  await button(page, 'New').click()
  await button(page, 'Table').click()
  await type(page, 'Name', 'Causeway')
  await type(page, 'Dice', 'd2')
  await type(page, 'Result of row 1', '3 [[mrur]]')
  await expect(page.getByLabel('Result of row 1')).toHaveValue('3 [[Mrúr]]')
  const problems = page.getByRole('list', { name: 'Problems' })
  await type(page, 'Result of row 2', '[[Causeway]]')
  await expect(problems).toHaveText('Loop: Causeway → Causeway.')
  await button(page, 'Remove row 2').click()
  await expect(problems).toContainText('no row covers 2')
  await type(page, 'Roll of row 1', '1-2')
  await expect(problems).toBeEmpty()

  await page.getByTitle('Place and light').click()
  await page.getByRole('combobox', { name: 'Encounter table' }).selectOption('Causeway')
  await page.keyboard.press('Escape')
  await expect(page.getByTitle('Place and light')).toContainText('Causeway')
  await page.keyboard.press('ControlOrMeta+e')
  await expect(page.getByRole('complementary')).toContainText('Encounter: 3 Mrúr')
})

test('Enter after the last row adds another only if it is typed in, and Enter in the search rolls', async ({ app }) => {
  const page = await app.launch({ file: 'rows.petal' })
  const desk = new Desk(page)
  await desk.pane('Tables')
  await desk.type('newtable Finds')
  await page.getByLabel('Result of row 6').fill('A coin')
  await page.keyboard.press('Enter')
  await expect(page.getByLabel('Result of row 7')).toBeFocused()
  await expect(page.getByLabel('Dice', { exact: true })).toHaveValue('d6')
  await page.keyboard.type('A key')
  await page.keyboard.press('Enter')
  await expect(page.getByLabel('Result of row 8')).toBeFocused()
  await expect(page.getByRole('main')).toContainText('d7 table, 7 rows')

  await desk.pane('Tables')
  await page.getByLabel('Search the tables').fill('finds')
  await expect(page.getByRole('main')).toContainText('Enter: roll Finds')
  await page.keyboard.press('Enter')
  await expect(desk.log).toContainText(/Finds.*d7: /)
})

test('a campaign with entries of its own opens on them, with no glimpse of the import panel', async ({ app }) => {
  const desk = new Desk(await app.launch({ file: 'own.petal' }))
  await desk.pane('Tables')
  await desk.type('newtable Finds')
  await expect(desk.page.getByRole('article', { name: 'Finds' })).toBeVisible()
  await desk.pane('Fight')
  const page = await app.restart()
  await page.evaluate(() =>
    new MutationObserver(() => {
      if (document.querySelector('[aria-label="Text to import"]')) document.body.dataset.glimpsed = 'yes'
    }).observe(document.body, { childList: true, subtree: true }),
  )
  await new Desk(page).pane('Workshop')
  await expect(page.getByRole('article', { name: 'Finds' })).toBeVisible()
  await expect(page.locator('body')).not.toHaveAttribute('data-glimpsed')
})
