import { expect, test } from './app'
import { Desk } from './desk'
import { theNightsRest, theShrine, theSkeletons, theTower, twoDaysOnTheRoad } from './game-night'

test('a journey, three fights and a night’s rest, with foes entered by hand, all undone again', async ({ app }) => {
  test.setTimeout(300_000)
  const desk = await new Desk(await app.launch()).playSample()
  const { page } = desk
  const undo = desk.button('Undo')
  const moment = async () => ({
    action: await undo.getAttribute('title'),
    clock: await desk.clock.innerText(),
    timers: (await desk.comingUp.getByRole('listitem').allInnerTexts()).filter((line) => !line.includes('real min')),
  })
  const marks = [await moment()]

  await twoDaysOnTheRoad(desk)
  marks.push(await moment())
  await desk.type('2 mnor 15 6 = 2 4')
  await theTower(desk)

  await desk.button('Add a timer').click()
  await page.getByLabel('What happens').fill('Light on Visán’s staff')
  await page.getByLabel('How many').fill('2')
  await page.getByLabel('Unit').selectOption('hours')
  await page.getByLabel('Gives light').check()
  await desk.button('Start the timer').click()
  await desk.type('9 mrur 2 3 4 2 5 2 4 4 2')
  await theSkeletons(desk)
  marks.push(await moment())

  await desk.type('14 qol 2 9 8 10 8 3 4 9 8 8 7 5 1 10', '1 statue 10hd 52 dormant')
  await theShrine(desk)
  marks.push(await moment())
  await theNightsRest(desk)
  await expect(desk.clock).toHaveText('Day 3, 18:42')

  for (const mark of marks.reverse()) {
    while ((await undo.getAttribute('title')) !== mark.action || (await desk.clock.innerText()) !== mark.clock) {
      await undo.click()
      await desk.settled()
    }
    expect(await moment()).toEqual(mark)
  }
  await desk.type('go clear', 'wait 22 hours')
  await expect(desk.prompt('food')).toContainText(/Kágesh d6\s*Mísa d6\s*Chtík d6\s*Visán d6/)
})

test('the check every fifteen real minutes waits while paused', async ({ app }) => {
  const page = await app.launch()
  await page.clock.install()
  const desk = await new Desk(page).playSample()
  await desk.button('Pause the checks').click()
  await page.clock.runFor('20:00')
  await expect(desk.comingUp).toContainText('Paused')
  await expect(desk.log).not.toContainText('Encounter check')
  await desk.button('Resume the checks').click()
  await page.clock.runFor('15:00')
  await expect(desk.log).toContainText('Encounter check, 2 in 6')
})
