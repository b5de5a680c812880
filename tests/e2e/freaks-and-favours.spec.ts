import { expect, test, type App } from './app'
import { Desk } from './desk'

async function openBuilder(app: App) {
  const page = await app.launch({ file: 'fief.petal' })
  const desk = new Desk(page)
  await desk.pane('Party')
  await desk.button('Freaks and Favours').click()
  return { page, desk, ledger: page.getByRole('region', { name: 'Points ledger' }) }
}

test('a character is built, and their patron calls in a favour as the months pass', async ({ app }) => {
  const { page, desk, ledger } = await openBuilder(app)
  await page.getByLabel('Name', { exact: true }).fill('Hóru')
  await page.getByLabel('Strength', { exact: true }).fill('16')
  await page.getByRole('tab', { name: 'Traits' }).click()
  await expect(ledger).toContainText('5 points left')
  await desk.button('Patron').click()
  await expect(ledger).toContainText('1 point overspent')
  await expect(desk.button('Berserker')).toContainText('One starred trait at most')
  await desk.button('Lame').click()
  await expect(ledger).toContainText('Within the rules')
  await ledger.getByLabel('Dice rolled by hand').fill('7')
  await desk.button('Add to the party').click()

  const sheet = page.getByRole('article', { name: 'Hóru’s sheet' })
  await expect(desk.log).toContainText('Hóru starts with 17 káitars')
  await expect(sheet).toContainText('Cannot sprint')
  const favours = sheet.getByRole('region', { name: 'Favours' }).getByRole('listitem')
  await desk.button('Spend', favours).click()
  await expect(favours).toHaveCount(0)

  const die = sheet.getByLabel('Dice rolled for Patron')
  await die.fill('101')
  await die.press('Enter')
  await expect(page.getByRole('alert')).toContainText('A d100 cannot show 101')
  await expect(die).toHaveValue('101')
  await die.fill('00')
  await die.press('Enter')
  await expect(desk.log).toContainText('d100: 100')

  await desk.type('wait 120 months')
  await desk.answer('Hóru’s patron calls in a favour', 'Noted')
  await expect(favours).toContainText(['This month’s favour', 'A service to the patron'])
  await desk.button('Repaid').click()
  await expect(favours).toHaveCount(1)
})

test('a random character fights with typed values, and prints alone', async ({ app }) => {
  const { page, desk, ledger } = await openBuilder(app)
  await desk.button('Random character').click()
  await expect(page.getByLabel('Name', { exact: true })).not.toHaveValue('')
  await expect(ledger).toContainText('Within the rules')
  const name = await page.getByLabel('Name', { exact: true }).inputValue()
  await desk.button('Add to the party').click()
  await desk.button('Fight values still to type').click()
  await page.getByLabel('Maximum HP').fill('14')
  await page.getByLabel('Maximum HP').blur()

  await page.evaluate(() => dispatchEvent(new Event('beforeprint')))
  await page.emulateMedia({ media: 'print' })
  await expect(page.getByRole('heading', { level: 1 })).toHaveText([name])
  await expect(page.getByRole('main')).toBeHidden()
  await page.emulateMedia({ media: 'screen' })

  await desk.type('2 mrur', '1 3')
  await desk.expectHp(name, 11)
})

test('a skill package is entered once, and reaches the builder', async ({ app }) => {
  const { page, desk, ledger } = await openBuilder(app)
  await page.getByRole('tab', { name: 'Traits' }).click()
  await desk.button('Militia Member').click()
  await expect(ledger).toContainText('The skills of Militia Member are missing')
  await desk.pane('Settings')
  const militia = page.getByRole('group', { name: 'Militia Member' })
  await militia.getByLabel('Skills to add').fill('Sling 2, Soldier')
  await desk.button('Add', militia).click()
  await desk.pane('Party')
  await page.getByRole('tab', { name: 'Skills and kit' }).click()
  await expect(page.getByRole('tabpanel')).toContainText(/Sling 2.*Soldier 1.*with 20 shots/)
})
