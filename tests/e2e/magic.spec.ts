import { expect, test } from './app'
import { Desk } from './desk'

test('a spell is learned in the Magic pane, cast in a fight, and runs out', async ({ app }) => {
  const desk = new Desk(await app.launch())
  const { page } = desk
  const order = async (line: string) => {
    await page.getByRole('combobox', { name: 'Command line' }).fill(line)
    await page.keyboard.press('Enter')
  }
  const log = page.getByRole('log')
  await desk.button('Play the sample').click()

  await page.getByRole('navigation').getByText('Magic').click()
  await expect(page.getByRole('status').filter({ hasText: 'spells' })).toHaveText('114 spells')
  await page.getByLabel('Search Spells').fill('telekinesis')
  await page.getByLabel('Caster').selectOption({ label: 'Visán' })
  await page.getByRole('button', { name: /^Learn it/ }).click()
  await expect(log).toContainText('Visán learns Telekinesis')

  await order('2 mrur')
  await order('fight')
  await page.getByRole('group', { name: 'Surprise' }).getByRole('button', { name: 'Neither' }).click()
  await page.getByRole('group', { name: 'Initiative' }).getByRole('button', { name: /Visán/ }).click()
  await page.getByRole('group', { name: 'Initiative' }).getByRole('button', { name: 'Done' }).click()

  const foe = page.getByRole('button', { name: /^Foe b/ })
  await foe.click()
  await desk.button('Visán casts').click()
  const menu = page.getByRole('dialog')
  await menu.getByRole('button', { name: /^Telekinesis/ }).click()
  await menu.getByLabel('How').selectOption({ label: 'Distract' })
  await menu.getByRole('button', { name: 'Cast Telekinesis' }).click()
  await page.getByRole('group', { name: 'Visán: Telekinesis' }).getByRole('button', { name: 'Passed' }).click()
  await page.getByRole('group', { name: 'Does Visán keep Telekinesis?' }).getByRole('button', { name: 'Kept' }).click()
  await expect(foe).toContainText('Distracted')

  for (let turn = 0; turn < 6; turn++) await page.getByRole('button', { name: 'Next', exact: true }).click()
  await expect(page.getByRole('group', { name: 'Telekinesis wears off' })).toBeVisible()
  await expect(foe).not.toContainText('Distracted')

  await order('cast a fear 1')
  await expect(page.getByRole('group', { name: 'Kágesh: Fear' })).toContainText('PSY test against Fear: 10 or less')
  await order('test 2 dex = 3')
  await expect(log).toContainText('Mísa passes DEX')
})

test('an Eye is given unidentified, used and identified', async ({ app }) => {
  const desk = new Desk(await app.launch())
  const { page } = desk
  await desk.button('Play the sample').click()
  await page.getByRole('navigation').getByText('Magic').click()
  await desk.button('Eyes').click()
  await page.getByLabel('Search Eyes').fill('illuminating')
  await desk.button('Give to Kágesh').click()

  await page.getByRole('navigation').getByText('Party').click()
  const row = page.getByRole('row', { name: /Unknown Eye/ })
  await row.getByRole('button', { name: 'Eye of Illuminating Glory' }).click()
  await page.getByLabel('Dice rolled by hand').fill('3 4 5')
  await desk.button('Use it').click()
  await expect(page.getByRole('log')).toContainText('Unknown Eye holds Ud8')
  await row.getByRole('button', { name: 'Eye of Illuminating Glory' }).click()
  await desk.button('Identify it').click()
  await expect(page.getByLabel('Usage die of Eye of Illuminating Glory')).toHaveValue('8')
})
