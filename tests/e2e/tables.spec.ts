import type { Page } from '@playwright/test'
import { expect, test } from './app'

async function type(page: Page, line: string): Promise<void> {
  await page.getByRole('combobox', { name: 'Command line' }).fill(line)
  await page.keyboard.press('Enter')
}

const resultOn = (page: Page) => page.getByRole('article', { name: 'Result' })
const partOn = (page: Page, name: string) => resultOn(page).getByRole('group', { name, exact: true })

test('a station from six typed dice is shown without its secrets, and becomes an encounter', async ({ app }) => {
  const page = await app.launch({ file: 'tables.petal' })
  const player = await app.openPlayer()
  await type(page, 'roll station 2 5 8 1 10 12')
  await expect(partOn(page, 'Surface location')).toContainText('Livyánu')
  await expect(partOn(page, 'Encounter')).toContainText('1 Ngóro')
  await page.getByRole('button', { name: 'Station: tubes' }).click()
  await expect(page.getByRole('region', { name: 'Station: tubes' })).toContainText('66.7%')

  await page.getByRole('button', { name: 'Show the players' }).click()
  await expect(player.locator('body')).toContainText('The Latter Times')
  await expect(player.locator('body')).not.toContainText('Ngóro')

  await page.getByRole('button', { name: 'Make an encounter' }).click()
  await expect(page.getByRole('region', { name: 'Encounter' })).toContainText('Ngóro')
})

test('a patron is locked, typed and kept by mouse, and found after a restart', async ({ app }) => {
  let page = await app.launch({ file: 'tables.petal' })
  await page.getByRole('navigation').getByRole('button', { name: 'Tables' }).click()
  await page.getByRole('button', { name: 'Patron', exact: true }).click()
  await page.getByLabel('Rolled by hand').fill('8')
  await page.getByRole('button', { name: 'Roll', exact: true }).click()
  await page.getByRole('button', { name: 'Lock Patron' }).click()
  await page.getByRole('button', { name: 'Type or choose Name' }).click()
  await page.getByLabel('Your own words').fill('Old Qárras')
  await page.keyboard.press('Enter')
  await expect(partOn(page, 'Name')).toContainText('Old Qárras')
  await page.getByRole('button', { name: 'Roll', exact: true }).click()
  await page.getByRole('button', { name: 'Keep', exact: true }).click()
  await expect(page.getByRole('button', { name: 'Kept results (1)' })).toBeVisible()

  page = await app.restart()
  await type(page, 'old qarras')
  await expect(partOn(page, 'Patron')).toContainText('Scholar')
  await expect(partOn(page, 'Retinue')).toContainText('1 guard')
})

test('a travel disk keeps its destinations, and a ride passes the hours', async ({ app }) => {
  let page = await app.launch({ file: 'tables.petal' })
  await type(page, 'roll disk 2 5 8 1 10 12')
  await expect(partOn(page, 'Button 1')).toContainText('Livyánu')
  const last = await partOn(page, 'Button 10').innerText()

  page = await app.restart()
  await type(page, 'travel disk 1')
  await expect(partOn(page, 'Button 10')).toHaveText(last, { useInnerText: true })
  await type(page, 'ride 1 = 3 4')
  await expect(page.getByLabel('Title')).toHaveValue('Station under Livyánu')
  await expect(page.getByRole('banner').first()).toContainText('15:00')
})

test('rules are looked up, searched by their words and read on hovering', async ({ app }) => {
  const page = await app.launch({ file: 'tables.petal' })
  await type(page, 'oofa')
  await expect(page.getByRole('article', { name: 'Out of Action' })).toContainText('CHA falls by 4')

  await page.getByLabel('Search the rules').fill('mindless statues')
  await expect(page.getByRole('article', { name: 'Morale' })).toContainText('House rule')

  await type(page, 'legion of the ruby hand')
  await page.getByRole('article').getByRole('button', { name: 'Hnálla' }).hover()
  await expect(page.getByRole('tooltip')).toContainText('Stability')

  await type(page, 'doomkill')
  await expect(page.getByRole('article', { name: /Doomkill/ })).toContainText('Level 3')

  await type(page, 'convert')
  await page.getByLabel('Amount').fill('3')
  await expect(page.getByRole('region', { name: 'Converter' })).toContainText('4 km')

  await type(page, 'roll underworld')
  await expect(page.getByRole('region', { name: 'What each depth brings' })).toContainText('Ngóro')
})
