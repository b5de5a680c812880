import type { Locator } from '@playwright/test'
import { expect, test, type App } from './app'
import { Desk } from './desk'

interface Recruit {
  name: string
  species: string
  totals: string
  bonus?: string
  /** These two as the dice fell. */
  clan?: string
  deity: string
  calling: string
  spellDie?: string
  passes: number
  outfit: [kit: string, pack: string]
}

const PARTY: Recruit[] = [
  {
    name: 'Kágesh',
    species: 'Human',
    totals: '13 7 8 11 10 6',
    bonus: 'STR',
    clan: '82',
    deity: '2',
    calling: 'Warrior',
    passes: 1,
    outfit: ['Kit A', 'Military Pack'],
  },
  {
    name: 'Mísa',
    species: 'Human',
    totals: '8 13 9 11 12 10',
    bonus: 'DEX',
    clan: '63',
    deity: '5',
    calling: 'Agent',
    passes: 1,
    outfit: ['Kit A', 'Overland Pack'],
  },
  {
    name: 'Chtík',
    species: 'Pé Chói',
    totals: '14 5 7 8 13 10',
    deity: '4',
    calling: 'Scout',
    passes: 0,
    outfit: ['Kit B', 'Military Pack'],
  },
  {
    name: 'Visán',
    species: 'Human',
    totals: '10 11 10 8 11 10',
    bonus: 'PSY',
    clan: '85',
    deity: '1',
    calling: 'Priest',
    spellDie: '4',
    passes: 3,
    outfit: ['Kit A', 'Delving Pack'],
  },
]

async function enter(field: Locator, text: string): Promise<void> {
  await field.fill(text)
  await field.press('Enter')
}

async function newCampaign(app: App): Promise<Desk> {
  const desk = new Desk(await app.launch({ file: 'night.petal' }))
  await desk.pane('Party')
  return desk
}

async function build(desk: Desk, recruit: Recruit): Promise<void> {
  await desk.button('Add a character').click()
  await desk.button('Build step by step').click()
  const builder = desk.page.getByRole('region', { name: 'Character builder' })
  const choose = (name: string, label: string) =>
    builder.getByRole('combobox', { name, exact: true }).selectOption({ label })
  await choose('Species', recruit.species)
  await enter(builder.getByLabel('Dice rolled for attributes'), recruit.totals)
  if (recruit.bonus) await choose('Add 1 to', recruit.bonus)
  if (recruit.clan) await enter(builder.getByLabel('Dice rolled for clan'), recruit.clan)
  await enter(builder.getByLabel('Dice rolled for deity'), recruit.deity)
  await choose('Class', recruit.calling)
  if (recruit.spellDie) await builder.getByLabel('Die rolled for first spells').fill(recruit.spellDie)
  for (const label of [`${recruit.passes} passed`, ...recruit.outfit]) await desk.button(label).click()
  await enter(builder.getByRole('textbox', { name: 'Name', exact: true }), recruit.name)
  await desk.button('Roll the rest').click()
  await desk.button('Add to the party').click()
  await expect(desk.page.getByRole('heading', { name: `${recruit.name} takes seat` })).toBeVisible()
}

async function openSheet(desk: Desk, name: string, tab = 'Gear'): Promise<Locator> {
  await desk.page.getByRole('list', { name: 'Characters' }).getByRole('button', { name }).first().click()
  await desk.page.getByRole('tab', { name: tab }).click()
  return desk.page.getByRole('article', { name: `${name}’s sheet` })
}

const figure = (sheet: Locator, name: string) => sheet.getByRole('spinbutton', { name, exact: true })

test('four characters are made by the book, survive two events, level up and cast', async ({ app }) => {
  test.slow()
  const desk = await newCampaign(app)
  const { page } = desk
  for (const recruit of PARTY) await build(desk, recruit)
  const picks = page.getByRole('group', { name: 'Spells to pick' })
  await expect(picks).toContainText('Pick 6 spells, up to level 1')
  await picks.getByRole('button', { name: /^Light\b/ }).click()
  await desk.button('Pick at random').click()
  const spellbook = page.getByRole('region', { name: 'Spellbook' })
  await expect(spellbook.getByRole('row')).toHaveCount(6)
  await expect(spellbook).toContainText('of 1 memorised, up to level 0')
  const roster = page.getByRole('list', { name: 'Characters' })
  await expect(roster).toContainText(/1\s*Kágesh\s*10 \/ 10.*2\s*Mísa\s*6 \/ 6.*3\s*Chtík\s*8 \/ 8.*4\s*Visán\s*6 \/ 6/)

  for (const [name, figures] of Object.entries({
    Kágesh: /Armour die d8\s*Melee d8/,
    Mísa: /Armour die d6\s*Melee d6/,
    Chtík: /Armour die d6\s*Melee 2 × d8/,
    Visán: /Armour die d4\s*Melee d6/,
  })) {
    const sheet = await openSheet(desk, name)
    await expect(sheet).toContainText(figures)
    await expect(sheet).not.toContainText(/Untrained|Encumbered/)
  }

  const visan = await openSheet(desk, 'Visán', 'Story')
  await expect(visan.getByLabel('Clan', { exact: true })).toHaveValue('white-crystal')
  await expect(visan.getByLabel('Clan Die', { exact: true })).toHaveValue('10')
  await expect(visan.getByRole('form', { name: 'Languages' }).getByRole('button', { name: /^Remove/ })).toHaveCount(4)
  await expect(figure(visan, 'PSY')).toHaveValue('12')

  await openSheet(desk, 'Visán')
  await enter(figure(visan, 'Káitars'), '25')
  await openSheet(desk, 'Visán', 'Magic')
  await expect(spellbook).toContainText('Metal')
  await openSheet(desk, 'Visán')
  await desk.button('Pay or hand over').click()
  await desk.button('Fill in the whole purse').click()
  await desk.button('Hand it to Kágesh').click()
  await expect(desk.log).toContainText('Visán hands Kágesh 25 káitars')
  await expect(figure(visan, 'Káitars')).toHaveValue('0')

  await desk.button('Award an event').click()
  await desk.button('Award').click()
  await desk.type('award')
  await expect(desk.log).toContainText('Kágesh 2/2, Mísa 2/2, Chtík 2/3, Visán 2/2')
  await expect(desk.button('Level up Chtík')).toHaveCount(0)

  for (const [name, rose, dice, total, gains] of [
    ['Kágesh', 'DEX', '2d10', '9', ['HP 10 → 11', 'DEX 7 → 8']],
    ['Mísa', 'STR', '2d6', '8', ['HP 6 → 8', 'STR 8 → 9']],
    ['Visán', 'INT', '2d6', '6', ['HP 6 → 7', 'INT 8 → 9']],
  ] as const) {
    await desk.button(`Level up ${name}`).click()
    await desk.button(`${rose} rose`).click()
    await enter(page.getByLabel(`Total of ${dice}`), total)
    await expect(page.getByRole('list', { name: 'Gains' }).getByRole('listitem')).toHaveText([...gains])
  }
  await expect(roster).toContainText(/Warrior 2.*Agent 2.*Scout 1.*Priest 2/)
  await desk.button('Pick at random').click()
  await expect(spellbook.getByRole('row')).toHaveCount(7)
  await expect(spellbook).toContainText('of 2 memorised, up to level 1')

  await desk.type('go town', 'sleep', '1 mrur', '=neither', '=seats 4', 'cast light')
  await expect(desk.comingUp).toContainText('Light')
  await desk.type('end', '', 'wait 4 hours')
  await expect(desk.comingUp).not.toContainText('Light')
})

test('the builder runs on Enter, and an illegal choice says why and can be allowed', async ({ app }) => {
  const desk = await newCampaign(app)
  const { page } = desk
  await desk.button('Build step by step').click()
  await page.getByRole('combobox', { name: 'Species' }).selectOption('hegleth')
  await desk.settled()
  await desk.type('', '')
  await expect(page.getByRole('combobox', { name: 'Deity' })).not.toHaveValue('')
  await page.getByRole('combobox', { name: 'Class' }).selectOption('sorcerer')
  await expect(page.getByText('A Sorcerer casts spells, and this species cannot.')).toBeVisible()
  await desk.button('Roll the rest').click()
  await desk.button('Allow it, and add to the party').click()
  await expect(page.getByRole('list', { name: 'Characters' })).toContainText('Hegléth Sorcerer 1')
})

test('a newcomer changes money, shops, takes on a hireling and prints a sheet', async ({ app }) => {
  const desk = await newCampaign(app)
  const { page } = desk
  await desk.pane('Settings')
  await page.getByLabel('Fresh off the boat').check()
  await desk.pane('Party')
  await desk.button('Roll a whole character').click()
  await expect(page.getByRole('list', { name: 'Characters' })).toContainText(/(Barbarian|Scout|Shaman) 1/)

  await page.getByRole('tab', { name: 'Shop' }).click()
  await enter(page.getByLabel('Foreign coin'), '100')
  await desk.button('Change it').click()
  await page.getByLabel('Find in the price list').fill('compass')
  await desk.button('Buy Water compass for 50 káitars').click()
  await expect(figure(page.getByRole('main'), 'Káitars')).toHaveValue('40')

  await page.getByRole('tab', { name: 'Story' }).click()
  await expect(page.getByText('difficult Tsolyáni, for 90 days more')).toBeVisible()
  await page.getByRole('textbox', { name: 'Notes' }).fill('Secretly a Mihálli')
  await page.evaluate(() => (window.print = () => {}))
  await desk.button('Print').click()
  await page.emulateMedia({ media: 'print' })
  await expect(page.getByRole('main')).toBeHidden()
  await expect(page.getByRole('article')).toContainText('Water compass')
  await expect(page.getByRole('article')).not.toContainText('Secretly')
  if (app.host === 'browser') expect((await page.pdf()).toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(1)
  await page.emulateMedia({ media: 'screen' })

  await desk.button(/^Hirelings and allies/).click()
  await enter(page.getByRole('textbox', { name: 'Name' }), 'Dzái')
  const dzai = page.getByRole('listitem', { name: 'Dzái' })
  await enter(figure(dzai, 'Maximum HP'), '9')
  await desk.settled()
  await enter(figure(dzai, 'HP'), '0')
  await enter(dzai.getByLabel('Dice rolled for Dzái’s healing'), '5')
  await expect(figure(dzai, 'HP')).toHaveValue('5')
  await desk.type('2 mrur', 'allies')
  await expect(desk.log).toContainText('Allies: 1 Dzái')
})

test('a level’s tests take the dice that were rolled at the table', async ({ app }) => {
  const desk = await newCampaign(app)
  const { page } = desk
  await build(desk, PARTY[1] as Recruit)
  await desk.type('award 2', 'level 1')
  await page.getByRole('radio', { name: 'INT' }).check()
  await desk.button('Type the dice').click()
  // Against 8, 14, 9, 11, 12 and 10. Only a die above the score raises it, and INT keeps the higher of two.
  await page.getByLabel('d20 for STR').focus()
  for (const face of [9, 14, 1, 3, 12, 12, 20]) {
    await page.keyboard.type(`${face}`)
    await page.keyboard.press('Tab')
  }
  await enter(page.getByLabel('Total of 2d6'), '9')
  await expect(page.getByRole('list', { name: 'Gains' }).getByRole('listitem')).toHaveText([
    'HP 6 → 9',
    'STR 8 → 9',
    'INT 11 → 12',
    'CHA 10 → 11',
  ])
})

test('a magic item added by name is the real one, and known only if it was owned from the start', async ({ app }) => {
  const desk = await newCampaign(app)
  const { page } = desk
  await build(desk, PARTY[1] as Recruit)
  await enter(page.getByLabel('Item to add'), 'eye of madness')
  await expect(page.getByText('Added: Eye of Madness')).toBeVisible()
  await desk.button('Open the sheet').click()
  await expect(desk.button('Use', page.getByRole('row', { name: 'Eye of Madness' }))).toBeVisible()
  await enter(page.getByLabel('Item to add'), 'Eye of Non-Seeing')
  await desk.button('Eye of Non-Seeing', page.getByRole('table')).click()
  await expect(desk.button('Identify it')).toBeVisible()
})

test('the roster keeps the open sheet’s character and the hirelings in sight', async ({ app }) => {
  const desk = await newCampaign(app)
  await desk.page.setViewportSize({ width: 911, height: 512 })
  await expect(desk.page.getByLabel('Name')).toBeFocused()
  await desk.type(...Array<string>(8).fill('recruit'))
  await expect(desk.page.getByRole('list', { name: 'Characters' }).getByRole('listitem').nth(7)).toBeInViewport()
  await expect(desk.button(/^Hirelings and allies/)).toBeInViewport()
})

test('the form for a first character leaves a half-typed command alone', async ({ app }) => {
  const desk = new Desk(await app.launch({ file: 'night.petal' }))
  const line = desk.page.getByRole('combobox', { name: 'Command line' })
  await line.fill('rec')
  await line.press('ControlOrMeta+4')
  await expect(desk.page.getByRole('form', { name: 'New character' })).toBeVisible()
  await expect(line).toBeFocused()
})

test('the first sheet stays on show when its character retires', async ({ app }) => {
  const desk = await new Desk(await app.launch()).playSample()
  await desk.pane('Party')
  await desk.page.getByRole('tab', { name: 'Story' }).click()
  await desk.page.getByRole('checkbox', { name: 'Retired' }).click()
  await expect(desk.log).toContainText('Kágesh retires')
  await expect(desk.page.getByRole('article', { name: 'Kágesh’s sheet' }).locator('header')).toContainText('Retired')
})
