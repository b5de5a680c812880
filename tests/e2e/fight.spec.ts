import { expect, test, type App } from './app'
import { Desk } from './desk'

/** One way of doing each thing that a fight calls for. */
interface Hands {
  openSample(): Promise<unknown>
  rollAndFight(): Promise<unknown>
  open(): Promise<unknown>
  hit(letter: string, damage: number): Promise<unknown>
  failOneDefence(): Promise<unknown>
  next(): Promise<unknown>
  end(): Promise<unknown>
}

function keyboard(desk: Desk): Hands {
  const { keyboard: keys } = desk.page
  return {
    async openSample() {
      const sample = desk.button('Play the sample')
      while (!(await sample.evaluate((button) => button === document.activeElement))) await keys.press('Tab')
      await keys.press('Enter')
    },
    async rollAndFight() {
      await desk.type('go underworld')
      await keys.press('ControlOrMeta+e')
      await expect(desk.page.getByText('Enter: fight')).toBeVisible()
      await keys.press('Enter')
    },
    async open() {
      await desk.type('=neither', '=seats 2 4')
      await keys.press('Tab')
      await expect(desk.prompt('Armour').getByRole('textbox')).toBeFocused()
      await keys.press('Enter')
      await expect(desk.page.getByLabel('Command line')).toBeFocused()
    },
    hit: (letter, damage) => desk.type(`${letter} ${damage}`),
    async failOneDefence() {
      // Morale, if it is waiting, comes first in the list.
      if (await desk.prompt('Morale').count()) await desk.type('=they fight on')
      await desk.type('=1 failed')
    },
    next: () => desk.type(''),
    async end() {
      await desk.type('end')
      await expect(desk.page.getByText('Enter: end the fight')).toBeVisible()
      await keys.press('Enter')
    },
  }
}

function mouse(desk: Desk): Hands {
  const { page } = desk
  return {
    openSample: () => desk.button('Play the sample').click(),
    async rollAndFight() {
      await page.getByTitle('Place and light').click()
      await desk.button('Underworld', page.getByRole('dialog')).click()
      await desk.button('Roll an encounter').click()
      await desk.button('Fight', page.getByRole('article')).click()
    },
    async open() {
      await desk.answer('Surprise', 'Neither')
      for (const button of ['Mísa', 'Visán', 'Done']) await desk.answer('Initiative', button)
      await desk.answer('Armour', 'Roll')
    },
    async hit(letter, damage) {
      await desk.foe(letter).click()
      await desk.button(`${damage}`, page.getByRole('region', { name: 'Selection' })).click()
    },
    async failOneDefence() {
      if (await desk.prompt('Morale').count()) await desk.answer('Morale', 'They fight on')
      await desk.button(/^(1|Failed)$/, desk.prompt('defence')).click()
    },
    next: () => desk.button('Next').click(),
    async end() {
      await desk.button('End fight').click()
      await desk.button('End the fight').click()
    },
  }
}

/** Each character deals 6 to the first foe standing, and one blow a Round gets through. Returns the log. */
async function playFight(app: App, handsOn: (desk: Desk) => Hands): Promise<string[]> {
  const desk = new Desk(await app.restart({ seed: 'tomb' }))
  const hands = handsOn(desk)
  await hands.openSample()
  await expect(desk.row('Kágesh')).toBeVisible()
  await hands.rollAndFight()
  await expect(desk.foe('a')).toBeVisible()
  await hands.open()
  while (await desk.standingFoes.count()) {
    const letter = await desk.standingFoes.first().locator('kbd').innerText()
    if ((await desk.turn()) === 'Foes') await hands.failOneDefence()
    else await hands.hit(letter, 6)
    await desk.settled()
    await hands.next()
    await desk.settled()
  }
  await hands.end()
  await expect(desk.page.getByRole('heading', { name: 'All quiet' })).toBeVisible()
  return desk.logLines()
}

test('the same fight comes out the same by keyboard alone and by mouse alone', async ({ app }) => {
  test.slow()
  const byKeyboard = await playFight(app, keyboard)
  const byMouse = await playFight(app, mouse)
  expect(byKeyboard.join('\n')).toMatch(
    /The fight ends[^]* fells [^]*Round 2 begins[^]*1 of \d+ failed[^]*Before the foes: Mísa and Visán/,
  )
  expect(byMouse).toEqual(byKeyboard)
})

test('the command line previews, completes, and leaves a mistake to be corrected', async ({ app }) => {
  const desk = await new Desk(await app.launch()).playSample()
  const { page } = desk
  const line = page.getByLabel('Command line')
  await page.keyboard.type('6 mru')
  await expect(page.locator('#preview')).toHaveText('Add 6 Mrúr (1 HD), and start a fight')
  await page.keyboard.press('Tab')
  await expect(line).toHaveValue('6 Mrúr ')
  await page.keyboard.type('8 8 8 8\n')
  await expect(desk.standingFoes).toHaveCount(6)

  await page.keyboard.type('d 7')
  await expect(page.locator('#preview')).toHaveText('Mrúr d takes 7: HP 8 → 1')
  await page.keyboard.press('Escape')
  await desk.type('d8 = 5')
  await expect(desk.foe('d')).toHaveAccessibleName('Foe d: 8 of 8 HP')
  await expect(desk.log).toContainText('d8: 5')

  await page.keyboard.type('z4\n')
  await expect(page.getByRole('alert')).toHaveText('No standing foe has that letter.')
  await expect(line).toHaveValue('z4')
  await page.keyboard.press('Escape')

  await page.keyboard.type('?')
  await expect(page.getByRole('region', { name: 'Keys and commands' })).toContainText('Blackout')
})

test('hidden foes, aliases and a blackout keep the players in the dark, whatever is undone', async ({ app }) => {
  const desk = await new Desk(await app.launch()).playSample()
  const tv = await app.openPlayer()
  await desk.type('3 qol hidden', '2 mnor')
  await desk.button('More about Mnór').click()
  await desk.page.getByLabel('Alias').fill('Scuttlers')
  await desk.page.getByLabel('Alias').press('Enter')
  await desk.page.keyboard.press('Escape')
  await expect(tv.getByText('Scuttlers')).toBeVisible()
  expect(await tv.content()).not.toMatch(/Qól|Mnór/)

  await desk.button('Reveal').click()
  await expect(desk.foe('c')).toBeVisible()
  await expect(tv.getByText('Qól').first()).toBeVisible()

  await desk.page.keyboard.press('ControlOrMeta+b')
  await expect(tv.locator('body')).toHaveText('')
  await desk.page.keyboard.press('ControlOrMeta+z')
  await expect(desk.foe('c')).toHaveCount(0)
  await expect(tv.locator('body')).toHaveText('')
})

test('the odds of a card are simulated, and follow a change to it', async ({ app }) => {
  const desk = await new Desk(await app.launch()).playSample()
  await desk.type('e underworld 1 = 1')
  const odds = desk.page.getByRole('region', { name: 'Odds' })
  await expect(odds).toContainText(/Win\s*(>99|100)%/, { timeout: 20_000 })
  const hitDice = desk.page.getByRole('spinbutton', { name: 'Hit Dice' })
  await hitDice.fill('40')
  await hitDice.press('Enter')
  await expect(odds).toContainText(/Lose everyone\s*9\d%/, { timeout: 20_000 })
})

test('those ticked for initiative go first when the fight is begun without confirming them', async ({ app }) => {
  const desk = await new Desk(await app.launch()).playSample()
  await desk.type('2 mrur', '=neither')
  for (const name of [/^Kágesh/, /^Chtík/]) await desk.button(name, desk.prompt('Initiative')).click()
  await desk.button('Roll and begin').click()
  await expect(desk.log.getByText('Before the foes')).toHaveText('Before the foes: Kágesh and Chtík')
})

test('the Luck chip turns aside the blow that is waiting on it', async ({ app }) => {
  const desk = await new Desk(await app.launch()).playSample()
  await desk.type('2 mrur', '=neither', '=nobody', '= 1 1 1 1', 'a>1 4!')
  await desk.button('Luck', desk.row('Kágesh')).click()
  await desk.expectHp('Kágesh', 10)
})
