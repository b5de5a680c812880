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

test('the whole night in the included adventure, on to a tubeway ride and a new level', async ({ app }) => {
  test.setTimeout(300_000)
  let desk = await new Desk(await app.launch()).playSample()
  await desk.pane('Adventure')
  await desk.button("Add Avánthe's Ample Bosom").click()
  await twoDaysOnTheRoad(desk)

  // One adult and one young, with armour of 2 and 4.
  await desk.type('area 4 = 1 1 2 4')
  await theTower(desk)

  await desk.type('cast light')
  await desk.answer('Does Visán keep Light?', '17')
  await expect(desk.comingUp).toContainText(/2 hours\s*.*Light/)
  await desk.type('area 6')
  await theSkeletons(desk)
  await desk.type('area 8')
  await theShrine(desk)

  desk = new Desk(await app.restart({ file: 'The Road to Fasíltum.petal' }))
  await expect(desk.page.getByRole('main')).toContainText('Cracked bones')
  await desk.type('visit 8')
  await expect(desk.page.getByRole('region', { name: 'Foes' })).toContainText('9 Qól left')

  await desk.type('visit 16')
  await desk.page.getByPlaceholder('Dice by hand').fill('2')
  await desk.button('Do it').click()
  await expect(desk.comingUp).toContainText(/2 Turns\s*The tubeway car arrives/)
  await desk.type('wait 2 turns = 3 3')
  await expect(desk.log).toContainText('The tubeway car arrives')
  await theNightsRest(desk)

  await desk.type('award 2')
  await expect(desk.log).toContainText('Kágesh 2/2, Mísa 2/2, Chtík 2/3, Visán 2/2')
  await desk.type('level 1')
  await desk.button('DEX rose').click()
  await desk.page.getByLabel('Total of 2d10').fill('9')
  await desk.page.keyboard.press('Enter')
  await expect(desk.page.getByRole('list', { name: 'Gains' })).toContainText('HP 10 → 11')

  await desk.type('roll disk 2 5 8 1 10 12', 'ride 1 = 3 4')
  await expect(desk.page.getByLabel('Title')).toHaveValue('Station under Livyánu')
})
