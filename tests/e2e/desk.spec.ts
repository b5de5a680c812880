import { expect, test } from './app'
import { Desk } from './desk'

test('a table just imported can be rolled on, and can stand for the region', async ({ app }) => {
  const desk = await new Desk(await app.launch()).playSample()
  const main = desk.page.getByRole('main')
  await desk.pane('Workshop')
  await main.locator('textarea').fill('d6 Marsh rumours\n1-3 Lights\n4-6 The ferryman')
  await desk.button('Preview').click()
  await desk.button(/^Import 1 table/).click()
  await desk.button('Use for encounters here').click()
  await desk.button('Roll on it').click()
  await expect(
    main.getByRole('region', { name: 'Tables' }).getByRole('heading', { name: 'Marsh rumours' }),
  ).toBeVisible()

  await desk.pane('Encounter')
  await expect(main.getByRole('combobox', { name: 'Table' }).locator(':checked')).toHaveText('Marsh rumours')
  await desk.type('e 5')
  await expect(main.getByRole('article', { name: 'Encounter card' })).toContainText('The ferryman')
})

test('an encounter asked for in a town comes from the open country', async ({ app }) => {
  const desk = await new Desk(await app.launch()).playSample()
  await desk.type('go town', 'e 7')
  await expect(desk.page.getByRole('article', { name: 'Encounter card' })).toContainText('Clear terrain')
})

test('the bestiary leads to the workshop, and the campaign’s menu to its backups', async ({ app }) => {
  const desk = await new Desk(await app.launch()).playSample()
  await desk.type('qol')
  await desk.button('Adapt').click()
  await expect(desk.page.getByRole('article', { name: 'Qól (adapted)' })).toBeVisible()

  await desk.page.getByRole('banner').getByRole('button').first().click()
  await desk.button('Backups').click()
  await expect(desk.button('Back up now')).toBeInViewport()
})

test('the sheet of keys can be searched', async ({ app }) => {
  const desk = await new Desk(await app.launch()).playSample()
  await desk.button(/^All keys/).click()
  const sheet = desk.page.getByRole('region', { name: 'Keys and commands' })
  await sheet.getByRole('searchbox').fill('divine')
  await expect(sheet.getByRole('term')).toHaveText(['pray 4'])
})

test('a timer can be moved by a span or to a date, and falls due then', async ({ app }) => {
  const desk = await new Desk(await app.launch()).playSample()
  const { page } = desk
  await desk.type('go town', 'timer 2 hours Gong')
  await desk.button('2 hours', desk.comingUp).click()
  await expect(page.getByLabel('Unit')).toHaveValue('hour')
  await page.getByLabel('How many').fill('3')
  await desk.button('Move the timer').click()

  await desk.button('3 hours', desk.comingUp).click()
  await page.getByLabel('When').selectOption('On')
  const time = page.getByLabel('Time of day')
  await expect(time).toHaveValue('11:00')
  await time.fill('07:00')
  await time.press('Enter')
  await expect(page.getByText('That moment has passed.')).toBeVisible()
  await time.fill('08:30')
  await time.press('Enter')

  await expect(desk.button('3 Turns', desk.comingUp)).toBeVisible()
  await desk.type('wait 5 hours')
  await expect(desk.prompt('Gong')).toBeVisible()
  await expect(desk.clock).toHaveText(/08:30/)
})

test('taking down what was shown brings the players back to the fight', async ({ app }) => {
  const desk = await new Desk(await app.launch()).playSample()
  await desk.type('2 mrur', 'hluss')
  await desk.button('Show the players').click()
  await expect(desk.button('Players see: Creature')).toBeVisible()
  await desk.button('Show the players').click()
  await expect(desk.button('Players see: Fight')).toBeVisible()
})

test('Esc closes About before any campaign is open', async ({ app }) => {
  const desk = new Desk(await app.launch())
  await desk.button('About').click()
  await expect(desk.button('Close')).toBeVisible()
  await desk.page.keyboard.press('Escape')
  await expect(desk.button('Close')).toBeHidden()
})

test('the menu that starts a fight closes, and Enter leads out of a fight that is won', async ({ app }) => {
  const desk = await new Desk(await app.launch()).playSample()
  const { page } = desk
  await desk.button('Add foes').click()
  await page.getByLabel('Find a creature').fill('qol')
  await page.getByRole('dialog').getByRole('button', { name: /^Qól/ }).click()
  await desk.button('Start a fight').click()
  await expect(desk.standingFoes).toHaveCount(1)
  await expect(page.getByRole('dialog')).toBeHidden()

  await desk.type('a 30', '')
  await expect(page.getByRole('form', { name: 'End of the fight' })).toBeVisible()
  await desk.type('')
  await expect(page.getByRole('heading', { name: 'All quiet' })).toBeVisible()
})

test('a menu closes by its own button, and gives the focus back only to the keyboard', async ({ app }) => {
  const desk = await new Desk(await app.launch()).playSample()
  const [travel, menu] = [desk.button('Travel'), desk.page.getByRole('dialog')]
  await travel.click()
  await expect(menu).toBeVisible()
  await travel.click()
  await expect(menu).toBeHidden()
  await expect(travel).not.toBeFocused()

  await desk.type('go town')
  await travel.press('Enter')
  await expect(desk.button('Half a day')).toBeFocused()
  await desk.page.keyboard.press('Enter')
  await expect(desk.clock).toHaveText(/20:00/)
  await expect(travel).toBeFocused()
})

test('the last of many timers can be reached, and called off', async ({ app }) => {
  const desk = await new Desk(await app.launch()).playSample()
  await desk.type(...Array.from({ length: 25 }, (_, day) => `timer ${day + 2} days Debt ${day + 1}`))
  const last = desk.button('Call off: Debt 25')
  await expect(async () => {
    await desk.comingUp.getByRole('list').press('End')
    await expect(last).toBeInViewport({ timeout: 300 })
  }).toPass()
  await last.press('Enter')
  await expect(desk.comingUp.getByRole('list')).toBeFocused()
  await expect(desk.comingUp.getByRole('listitem').last()).toContainText('Debt 24')
})

test('a saved card comes into view from the foot of a long list', async ({ app }) => {
  const desk = await new Desk(await app.launch()).playSample()
  for (let left = 18; left > 0; left--) {
    await desk.type('e forest')
    await desk.button('Save for later').click()
  }
  await desk.page.getByRole('region', { name: 'Saved for later' }).locator('.menu-item').last().click()
  await expect(desk.page.getByRole('spinbutton', { name: 'Number', exact: true }).first()).toBeInViewport()
})

test('an item from the Workshop can be an area’s loot, and is linked by part of its name', async ({ app }) => {
  const desk = await new Desk(await app.launch()).playSample()
  const { page } = desk
  await desk.pane('Workshop')
  await desk.button('New').click()
  await page.getByRole('button', { name: /magic item/i }).click()
  await desk.pane('Adventure')
  await desk.button('Write an adventure').click()
  await desk.button('Add an area').click()
  await desk.button('Add loot').click()
  await desk.row('loot').getByLabel('Magic item').selectOption({ label: 'New magic item' })

  await desk.pane('Journal')
  await desk.button('Notes').click()
  await page.getByPlaceholder('Name of a new note').fill('Finds')
  await desk.button('Add a note').click()
  await page.getByRole('main').locator('textarea').fill('They found the [[new magic]].')
  await desk.button('Done').click()
  await desk.button('new magic').click()
  await expect(page.getByRole('main').getByRole('heading', { name: 'New magic item' })).toBeVisible()
})

test('a line that arrives without a key, as by dictation, outlasts the one still taking effect', async ({ app }) => {
  const desk = await new Desk(await app.launch()).playSample()
  await desk.page.locator('#command-line').evaluate((field: HTMLInputElement) => {
    for (const line of ['note First', 'note Second']) {
      field.value = line
      field.dispatchEvent(new Event('input'))
      field.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', bubbles: true, cancelable: true }))
    }
  })
  await expect(desk.log.locator('p')).toHaveText(['Second', 'First'])
})
