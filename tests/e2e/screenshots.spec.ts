import { expect, test } from './app'
import { Desk } from './desk'

test('takes the manual’s pictures', async ({ app }) => {
  test.setTimeout(240_000)
  const desk = await new Desk(await app.launch({ seed: 'manual' })).playSample()
  const { page } = desk
  const tv = await app.openPlayer()
  const take = async (name: string, of = page) => {
    await page.mouse.move(0, 0)
    await page.waitForTimeout(2500)
    await of.screenshot({ path: `docs/images/${name}.png` })
  }

  await desk.type('e forest 5', 'later', 'e mountain 1')
  await take('encounter')
  await desk.type('pass', 'party')
  await take('characters')
  await desk.type('magic')
  await take('magic')
  await desk.type('roll job')
  await take('tables')
  await desk.type('adventure')
  await desk.button("Add Avánthe's Ample Bosom").click()
  await desk.settled()
  await desk.type('visit 8')
  await take('adventure')

  await desk.type('cast light', '=kept', 'area 8', '=neither', '=seats 2 4', '= 3 5 4 3')
  await desk.type('a6', '', 'm4', 'b6', '', 'h>2 9', 'b>4 6', '=failed', '', 'c8', '', 'e9', 'j3', '', 'g5', '', '')
  await expect(desk.prompt('defence')).toBeVisible()
  await desk.type('=0 failed', '=0 failed', '=0 failed')
  await page.keyboard.type('d 7')
  await take('fight')
  await take('players', tv)
  await page.keyboard.press('Escape')

  await desk.type('log')
  await take('journal')
  await desk.type('import')
  await page
    .getByRole('main')
    .getByRole('textbox')
    .first()
    .fill('Marsh lights\n1-3 A drowned lantern\n4-5 2d6 fireflies\n6 Something that follows')
  await desk.button('Preview').click()
  await take('workshop')
})
