import { expect } from '@playwright/test'
import type { Desk } from './desk'

/** The scenes of one night's play, with every die that matters typed in. Each expects the one before. */

export async function twoDaysOnTheRoad(desk: Desk): Promise<void> {
  // Quiet by day. By night: row 4, one of them, 3 HP, and a reaction of 4.
  await desk.type('travel 2 days = 6 1 4 1 3 4')
  await expect(desk.clock).toHaveText('Day 2, 00:00')
  await expect(desk.page.getByRole('article', { name: 'Encounter card' })).toContainText('Kurukú')
  await desk.answer('Encounter: 1 Kurukú', 'Fight')
  await desk.answer('Surprise', '18 18')
  await expect(desk.log).toContainText('The foes surprise the party')
  await desk.row('Kágesh').getByRole('button').first().click()
  await desk.page.getByRole('region', { name: 'Kurukú' }).getByRole('button', { name: /steal/i }).click()
  await desk.answer('Kágesh: Kurukú', 'Passed')
  await desk.answer('would flee', 'Flee')
  await desk.type('end', '')

  await desk.answer('journey', 'Carry on')
  await expect(desk.clock).toHaveText('Day 2, 06:00')
  await desk.answer('food', '5 5 5 4')
  await desk.type('=nobody', '=carry on = 4 1')
  await expect(desk.clock).toHaveText('Day 3, 00:00')
  await desk.type('=wave', '=carry on')
  await desk.answer('food', '6 2 2 5')
  await expect(desk.log).toContainText('Mísa’s preserved rations: Ud6 → Ud4')
  await expect(desk.log).toContainText('Chtík’s preserved rations: Ud6 → Ud4')
  await desk.type('=nobody', '=carry on', 'wait 2 hours')
  await expect(desk.clock).toHaveText('Day 3, 10:00')
}

/** Against two Mnór: a of 15 HP and armour 2, b of 6 HP and armour 4. */
export async function theTower(desk: Desk): Promise<void> {
  await desk.type('=neither', '=seats 2 4', '= 3 5 4 3')
  await expect(desk.row('Kágesh').getByTitle(/^Melee/)).toHaveText('12')
  await desk.type('', '')
  await desk.answer('Kágesh: 1 defence, 12 or less', '14 = 3 3')
  await desk.expectHp('Kágesh', 7, 0)
  await desk.type('', '', 'b8')
  await expect(desk.needsYou).toContainText('Mnór b was hit for 4')
  await desk.type('b6!')
  await desk.answer('Morale', '7')
  await expect(desk.prompt('Call for reinforcements')).toContainText(
    'Mísa may test CHA to put them to flight: 8 or less',
  )
  await desk.answer('Call for reinforcements', '10')
  await desk.type('', 'a5', '', 'a3', '', 'a>1 5', '', '', 'a9')
  await expect(desk.standingFoes).toHaveCount(0)
  await desk.type('end', '', 'rest')
  await desk.answer('Kágesh may take', '9')
  await desk.type('fight')
  await desk.expectHp('Kágesh', 10)
  await expect(desk.clock).toHaveText('Day 3, 11:02')
  await desk.type('go underworld', 'wait 18 minutes = 4 5')
  await expect(desk.page.getByTitle('Place and light')).toContainText('Dark')
}

/** Against nine Mrúr, by the light of a spell. */
export async function theSkeletons(desk: Desk): Promise<void> {
  await expect(desk.page.getByTitle('Place and light')).not.toContainText('Dark')
  await desk.type('=neither', '=nobody')
  await desk.answer('Armour', '6 4 2 1')
  await desk.answer('Kágesh: 3 defences, 14 or less', '20 3 9 = 4')
  await expect(desk.log).toContainText('Kágesh’s Shield Bash hits Mrúr e: 1')
  await desk.answer('critical blow', 'Let it stand')
  await desk.answer('Mísa: 2 defences, 8 or less', '8 15 = 4')
  await desk.answer('Mísa defends, at a cost', 'Pay the cost')
  await desk.type('', '', '', '', '')

  await desk.answer('Kágesh: 3 defences', '20 5 9 = 3')
  await desk.answer('critical blow', 'Let it stand')
  await desk.type('b>2 4', 'd>4 1', '', 'a b c 8', '', '', 'd e f 8', '', '')
  await expect(desk.prompt('Morale')).toHaveCount(0)
  await desk.type('', 'g 8', '', '', 'h 8', '', '', '', 'i 8')
  await desk.expectHp('Kágesh', 2, 0)
  await desk.expectHp('Mísa', 2, 0)
  await desk.type('end', '')
  await expect(desk.comingUp).toContainText('9 Mrúr rising')
  await desk.type('wait 16 minutes = 3 3')
  await expect(desk.clock).toHaveText('Day 3, 11:40')
}

/** Against fourteen Qól and a dormant statue. */
export async function theShrine(desk: Desk): Promise<void> {
  await expect(desk.prompt('Armour')).toHaveCount(0)
  await desk.type('=neither', '=seats 2 4', 'a8', '', 'm8', '', 'b>4 3')
  await desk.answer('Visán: Qól', 'Failed')
  await expect(desk.row('Visán')).toContainText('Poisoned · 1 Round')
  await desk.type('h>2 3')
  await desk.answer('That blow drops Mísa', 'Spend Luck')
  await desk.expectHp('Mísa', 2)
  await desk.type('', 'c8', '', 'e8', '')

  await desk.answer('Mrúr rising', 'Noted')
  await desk.type('g8', '', '', 'd>4 2!', '4 luck', 'f>1 2!', '1 luck', 'h>2 2')
  await desk.expectHp('Visán', 3)
  await desk.type('')
  await desk.expectHp('Visán', 0)
  await desk.type('end')
  await expect(desk.page.getByLabel('A retreat')).toBeChecked()
  await desk.type('')

  await desk.answer('Mísa is Out of Action', '5 2')
  await desk.answer('Mísa is crippled', 'STR 8 → 6')
  await desk.answer('Visán is Out of Action', '3 2')
  await desk.type('fight')
  await desk.expectHp('Mísa', 2)
  await expect(desk.row('Visán').getByTitle(/^Melee/)).toHaveText('8')
  await expect(desk.page.getByRole('region', { name: 'Parked fights' })).toContainText('10 standing')
}

export async function theNightsRest(desk: Desk): Promise<void> {
  await desk.button('Rest').click()
  const menu = desk.page.getByRole('dialog', { name: 'Rest' })
  await desk.button('A night', menu).click()
  await expect(menu).toContainText('42 encounter checks')
  await expect(menu.getByRole('row', { name: /^Kágesh/ }).getByRole('cell')).toHaveText('armour d8')
  await expect(menu.getByRole('row', { name: /^Mísa/ })).toContainText('d6 HP of 4 lost')
  await menu.getByLabel('A safe place').check()
  await desk.button('Sleep', menu).click()
  await desk.settled()
  // The last of the Mrúr, and the light going out, may each wake the referee.
  while (await desk.prompt('interrupted').count()) await desk.answer('interrupted', 'Carry on')
  await expect(desk.prompt('Kágesh may take')).toHaveCount(0)
  await desk.answer('Mísa may take', '3')
  await desk.answer('Visán may take', '6')
  await desk.type('fight')
  await desk.expectHp('Kágesh', 2)
  await desk.expectHp('Mísa', 5)
  await desk.expectHp('Visán', 6)
}
