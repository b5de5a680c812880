import { expect, it } from 'vitest'
import { DAY, describeClock, describeSpan, inTsolyani, minutesIn, TIME_UNITS } from '#game/core/time'
import { Table } from '../table'

it('counts Rounds, Turns, hours and days, and weeks and months as the house has them', () => {
  const lengths = ({ state }: Table) => TIME_UNITS.map((unit) => minutesIn(unit, state.houseRules))
  expect(lengths(new Table())).toEqual([1, 10, 60, 1440, 10_080, 43_200])
  expect(lengths(new Table().rules({ daysInWeek: 6, daysInMonth: 36 })).slice(4)).toEqual([8640, 51_840])
})

it('tells the time', () => {
  expect([0, 1439, 2 * DAY + 605].map(describeClock)).toEqual(['Day 1, 00:00', 'Day 1, 23:59', 'Day 3, 10:05'])
})

it.each([
  [1, '1 Round'],
  [20, '2 Turns'],
  [25, '25 Rounds'],
  [52, '52 min'],
  [125, '2 hours 5 min'],
  [DAY + 180, '1 day 3 h'],
  [2 * DAY - 1, '2 days'],
])('calls %i minutes “%s”', (minutes, words) => {
  expect(describeSpan(minutes)).toBe(words)
})

it('gives Tsolyáni units', () => {
  expect([DAY, 60, 213].map(inTsolyani)).toEqual(['8 ténmre', '2 kirén', '1 ténmre, 1 kirén, 2 yóm'])
})
