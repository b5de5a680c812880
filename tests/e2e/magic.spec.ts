import { expect, test } from './app'
import { Desk } from './desk'

test('a spell is learned in the Magic pane, cast in a fight, and runs out', async ({ app }) => {
  const desk = new Desk(await app.launch())
  const { page } = desk
  await desk.playSample()

  await desk.pane('Magic')
  await expect(page.getByRole('status').filter({ hasText: 'spells' })).toHaveText('114 spells')
  await page.getByLabel('Search Spells').fill('telekinesis')
  await page.getByLabel('Caster').selectOption({ label: 'Visán' })
  await page.getByRole('button', { name: /^Learn it/ }).click()
  await expect(desk.log).toContainText('Visán learns Telekinesis')

  await desk.pane('Party')
  await page.getByRole('list', { name: 'Characters' }).getByRole('button', { name: 'Visán' }).first().click()
  await page.getByRole('tab', { name: 'Magic' }).click()
  await desk.button('Memorise Light').click()
  await desk.button('Memorise Telekinesis').click()

  await desk.type('2 mrur')
  await desk.type('fight')
  await desk.answer('Surprise', 'Neither')
  await desk.answer('Initiative', 'Visán')
  await desk.answer('Initiative', 'Done')

  const foe = desk.foe('b')
  await foe.click()
  await desk.button('Visán casts').click()
  const menu = page.getByRole('dialog')
  await menu.getByRole('button', { name: /^Telekinesis/ }).click()
  await menu.getByLabel('How').selectOption({ label: 'Distract' })
  await menu.getByRole('button', { name: 'Cast Telekinesis' }).click()
  await desk.answer('Visán: Telekinesis', 'Passed')
  await desk.answer('Does Visán keep Telekinesis?', 'Kept')
  await expect(foe).toContainText('Distracted')

  for (let turn = 0; turn < 6; turn++) await page.getByRole('button', { name: 'Next', exact: true }).click()
  await expect(desk.prompt('Telekinesis wears off')).toBeVisible()
  await expect(foe).not.toContainText('Distracted')

  await desk.type('cast a curse 1')
  await expect(desk.prompt('Kágesh: Curse/Bless')).toContainText('PSY test against Curse/Bless: 10 or less')
  await desk.type('test 2 dex = 3')
  await expect(desk.log).toContainText('Mísa passes DEX')
})

test('an Eye is given unidentified, used and identified', async ({ app }) => {
  const desk = new Desk(await app.launch())
  const { page } = desk
  await desk.playSample()
  await desk.pane('Magic')
  await desk.button('Eyes').click()
  await page.getByLabel('Search Eyes').fill('illuminating')
  await desk.button('Give to Kágesh').click()

  await desk.pane('Party')
  const row = page.getByRole('row', { name: /Unknown Eye/ })
  await row.getByRole('button', { name: 'Eye of Illuminating Glory' }).click()
  await page.getByLabel('Dice rolled by hand').fill('3 4 5')
  await desk.button('Use it').click()
  await expect(desk.log).toContainText('Unknown Eye holds Ud8')
  await row.getByRole('button', { name: 'Eye of Illuminating Glory' }).click()
  await desk.button('Identify it').click()
  await expect(page.getByLabel('Usage die of Eye of Illuminating Glory')).toHaveValue('8')
})

test('dice typed for one casting are not kept for the next', async ({ app }) => {
  const desk = await new Desk(await app.launch()).playSample()
  await desk.type('1 5')
  await desk.pane('Magic')
  await desk.page.getByLabel('Search Spells').fill('heal minor')
  await desk.page.getByLabel('Cast from').selectOption('free')
  const dice = desk.page.getByLabel('Dice rolled by hand')
  await dice.fill('2')
  await dice.press('Enter')
  await expect(desk.log).toContainText('Heal Minor Wounds')
  await expect(dice).toHaveValue('')
})

test('the list of spells to learn follows the arrow keys', async ({ app }) => {
  const desk = await new Desk(await app.launch()).playSample()
  await desk.type('visan')
  await desk.page.getByRole('tab', { name: 'Magic' }).click()
  await desk.button('Add a spell').click()
  for (let step = 0; step < 12; step++) await desk.page.getByLabel('Find a spell').press('ArrowDown')
  await expect(desk.page.getByRole('dialog').locator('[aria-current=true]')).toBeInViewport()
})
