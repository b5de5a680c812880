import { expect, test } from 'vitest'
import { runCommand } from '#game/campaign/engine'
import { DAWN, DAY } from '#game/core/time'
import { seededDice } from '#game/dice/dice'
import { rollRecurringChances } from '#game/tirikelu/calendar'
import { createWorld } from '#main/service/world'
import { found, type Table } from '../table'
import { guest, rich, sheetOf } from './guests'

const inTown = (...traits: string[]) => guest(traits, {}, [], rich().do('place.set', { terrain: 'town' }))
const favours = (table: Table) => sheetOf(table).favours.map(({ name }) => name)
const spend = (table: Table, faces?: number[]) =>
  table.do('favour.spend', { id: table.pc('Ana').id, favourId: found(sheetOf(table).favours[0], 'a favour').id }, faces)

/** The days, counted from 0, on which something came up. */
function eventfulDays({ state: saved, view: { book } }: Table, days: number, every = 1): number[] {
  const state = structuredClone(saved)
  const game = { state, book, dice: () => expect.unreachable(), quietDice: seededDice(1), newId: () => 'id', emit() {} }
  const eventful = []
  for (let day = every; day <= days; day += every) {
    state.clock = day * DAY + DAWN
    rollRecurringChances(game)
    if (state.prompts.pop()) eventful.push(day)
  }
  return eventful
}

test.each([
  ['epileptic', 1, 1],
  ['militia', 4, 7],
  ['priest', 10, 7],
  ['temple-guard', 10, 7],
  ['obligation', 5, 30],
  ['patron', 5, 30],
  ['secret-society', 10, 30],
])('%s comes up %i times in 100, every %i days', (trait, percent, period) => {
  const table = inTown(trait)
  const expected = 100 * percent
  expect(Math.abs(eventfulDays(table, 10_000 * period, period).length - expected)).toBeLessThan(
    3.5 * Math.sqrt(expected),
  )
  expect(eventfulDays(table, 3000).filter((day) => day % period)).toEqual([])
})

test('weeks and months are the campaign’s own', () => {
  const days = eventfulDays(inTown('priest').rules({ daysInWeek: 6 }), 3000)
  expect(new Set(days.map((day) => day % 6))).toEqual(new Set([0]))
})

test('a patron’s call stops the clock, is owed until repaid, and is all that the log hears', () => {
  const table = spend(inTown('patron')).pass(3600 * DAY)
  expect(table.titles()).toEqual(['Ana’s patron calls in a favour', 'The wait is interrupted'])
  expect(table.state.clock % (30 * DAY)).toBe(DAWN)
  expect(table.log).toHaveLength(2)
  expect(table.thrown).toEqual([])
  expect(favours(table)).toEqual(['This month’s favour from the patron', 'A service to the patron'])
  expect(spend(spend(table)).log).toEqual(['Ana has repaid: A service to the patron'])
  expect(favours(table)).toEqual([])
})

test('a wait that is undone and made anew rolls afresh', () => {
  const { state } = inTown('epileptic')
  const world = createWorld('calendar')
  const wait = { name: 'time.pass', args: { minutes: 3600 * DAY } }
  const seizures = Array.from({ length: 4 }, () => runCommand(state, wait, world).state.clock)
  expect(new Set(seizures).size).toBeGreaterThan(1)
})

test('nothing comes to the absent, the dead, the removed, or of a trait that has ended', () => {
  const changes: ((table: Table, id: string) => Table)[] = [
    (table, id) => table.do('character.edit', { id, absent: true }),
    (table, id) => table.do('character.edit', { id, dead: true }),
    (table, id) => table.do('character.remove', { id }),
    (table, id) => table.do('tirikelu.trait', { id, traitId: 'priest', ended: true }),
  ]
  for (const change of changes) {
    const table = inTown('priest')
    expect(
      change(table, table.pc('Ana').id)
        .pass(1000 * DAY)
        .titles(),
    ).toEqual([])
  }
})

test('a seizure can be rolled under stress, at the referee’s odds', () => {
  const table = inTown('epileptic')
  const args = { id: table.pc('Ana').id, traitId: 'epileptic', percent: 20 }
  expect(table.do('tirikelu.chance', args, [21]).titles()).toEqual([])
  expect(table.do('tirikelu.chance', args, [20, 37, 4]).ask('notice').detail).toMatch(/37 rounds.* 4 h/)
})

test('a clan’s favour is kept until spent, and never comes back', () => {
  const table = inTown('clan-favour').pass(90 * DAY)
  expect(favours(table)).toEqual(['A favour from the clan'])
  expect(favours(spend(table).pass(90 * DAY))).toEqual([])
  expect(favours(table.do('favour.add', { id: table.pc('Ana').id, name: 'The governor’s thanks' }))).toHaveLength(1)
})

test.each([
  [75, 'granted'],
  [76, 'refused'],
])('on %i a friend’s help is %s, and the friendship ends', (face, outcome) => {
  const table = spend(inTown('friendship'), [face])
  expect(table.titles()).toEqual([`Ana’s request is ${outcome}`])
  expect(sheetOf(table).traits).toMatchObject([{ id: 'friendship', ended: true }])
})
