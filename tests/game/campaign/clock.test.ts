import { describe, expect, it } from 'vitest'
import { checksByRealTime } from '#game/campaign/clock'
import { comingUp } from '#game/campaign/coming-up'
import { DAY, describeClock, HOUR, TURN } from '#game/core/time'
import { alone, sample, type Table } from '../table'

const now = ({ state }: Table) => describeClock(state.clock)
const coming = ({ state }: Table) => comingUp(state).map(({ label, minutes }) => `${minutes} ${label}`)
const below = () => alone().do('place.set', { terrain: 'underworld' })
const travel = (table: Table, days: number, faces?: number[]) =>
  table.do('time.pass', { minutes: days * DAY, travelling: true }, faces)

describe('timers', () => {
  it('stops at the first that falls due, and carries on when told', () => {
    const table = alone().do('timer.add', { label: 'The car arrives', minutes: 20 }).pass(HOUR)
    expect([now(table), table.titles()]).toEqual(['Day 1, 08:20', ['The car arrives', 'The wait is interrupted']])
    expect(now(table.answer('interrupted', 'Carry on'))).toBe('Day 1, 09:00')
    expect(now(table.undo().answer('interrupted', 'Stop here'))).toBe('Day 1, 08:20')
  })

  it('repeats one, moves it and cancels it', () => {
    const table = alone().do('timer.add', { label: 'Gong', minutes: 30, repeats: true }).pass(30)
    const ids = Object.keys(table.state.timers)
    expect(coming(table)[0]).toBe('30 Gong')
    expect(coming(table.do('timer.move', { ids, minutes: 5 }))[0]).toBe('5 Gong')
    expect(table.do('timer.cancel', { ids }).state.timers).toEqual({})
  })

  it('keeps the time that they have left when the clock is corrected', () => {
    const table = alone()
      .do('timer.add', { label: 'Gong', minutes: 30 })
      .do('time.set', { clock: 9 * DAY })
    expect([now(table), coming(table)]).toEqual(['Day 10, 00:00', ['30 Gong', '360 Dawn']])
  })

  it('runs through a fight, a minute to the Round', () => {
    const table = alone().do('timer.add', { label: 'Gong', minutes: 2 }).add(1, 'Thug').begin('Ana')
    expect([table.rounds().titles('notice'), table.rounds().titles('notice')]).toEqual([[], ['Gong']])
  })

  it('lists all that is coming, soonest first, with risings counted together', () => {
    const table = below()
      .join('Bo', { gear: ['torches'] })
      .editItem('Bo', 'torches', { inUse: true })
    table.add(2, 'mrur').hurt('a b', 50).do('fight.end').pass(3)
    expect(coming(table)).toEqual([
      '7 Encounter check, 1 in 6',
      '7 Usage dice for light',
      '17 2 Mrúr rising in “Mrúr”',
      '1317 Dawn',
    ])
  })
})

describe('encounter checks', () => {
  it('rolls 1 in 6 each Turn underground, and stops with a card', () => {
    const table = below().pass(HOUR, [2, 6, 1, 5, 3])
    expect([now(table), table.titles('arrival')]).toEqual(['Day 1, 08:30', ['Encounter: 3 Shédra']])
    expect(table.answer('arrival', 'Fight').foes).toHaveLength(3)
  })

  it('checks once a Turn, however the time is cut up', () => {
    const table = below()
    expect([table.pass(9).thrown, table.pass(2, [4]).thrown, table.pass(8).thrown]).toEqual([[], [6], []])
  })

  it('makes none in a safe place, until the party moves on', () => {
    const table = below().do('place.set', { safe: true })
    expect(table.pass(HOUR).thrown).toEqual([])
    expect(table.do('place.set', { depth: 2 }).pass(TURN, [2]).thrown).toEqual([6])
  })

  it('brings an encounter on 2 in 6 for the check by real time', () => {
    expect([2, 3].map((face) => alone().do('encounter.check', {}, [face]).prompts('arrival').length)).toEqual([1, 0])
  })

  it.each([
    ['by-place', 'underworld', 'each Turn'],
    ['by-place', 'forest', 'real time'],
    ['by-place', 'town', ''],
    ['turns-only', 'underworld', 'each Turn'],
    ['turns-only', 'forest', ''],
    ['real-time', 'underworld', 'real time'],
    ['real-time', 'forest', 'real time'],
  ] as const)('with checks %s, in %s, goes by “%s”', (checks, terrain, kind) => {
    const table = alone().rules({ checks }).do('place.set', { terrain })
    const byRealTime = checksByRealTime(table.state)
    expect((table.pass(TURN).thrown.length ? 'each Turn' : '') + (byRealTime ? 'real time' : '')).toBe(kind)
  })

  it('keeps the check by real time quiet in a fight and on a journey', () => {
    expect([alone().add(1, 'Thug'), travel(alone(), 1, [1])].map(({ state }) => checksByRealTime(state))).toEqual([
      false,
      false,
    ])
  })
})

describe('travel', () => {
  it('checks 2 in 6 by day and by night', () => {
    const table = travel(alone(), 2, [6, 3, 4, 5])
    expect([now(table), table.thrown, table.prompts()]).toEqual(['Day 3, 08:00', [6, 6, 6, 6], []])
  })

  it('stops for an encounter from the terrain’s table, and for rations', () => {
    const table = travel(sample(), 2, [6, 2, 4, 1])
    expect([now(table), table.titles('arrival')]).toEqual(['Day 2, 00:00', ['Encounter: 1 Kurukú']])
    table.answer('arrival', 'Wave it off').answer('interrupted', 'Carry on')
    expect([now(table), table.prompts('usage').length]).toEqual(['Day 2, 06:00', 2])
  })

  it('can still be carried on after a fight and a rest along the way', () => {
    const table = travel(alone(), 1, [1, 5]).answer('arrival', 'Fight').begin().do('fight.end')
    table.do('time.rest', { length: 'rest' })
    expect(now(table.answer('interrupted', 'Carry on', [6]))).toBe('Day 2, 08:00')
  })

  it('gives way to a new journey', () => {
    const table = travel(travel(alone(), 3, [1]), 1, [6, 6])
    expect(table.prompts('interrupted')).toEqual([])
  })
})

describe('a year', () => {
  it('passes in one step in a town', () => {
    const table = sample()
      .do('place.set', { terrain: 'town' })
      .pass(365 * DAY)
    expect([now(table), table.prompts(), table.thrown]).toEqual(['Day 366, 08:00', [], []])
  })

  it('passes in the wild, rolling the rations and stopping only as they run out', () => {
    const table = sample().pass(365 * DAY)
    while (table.prompts('interrupted').length) table.answer('interrupted', 'Carry on')
    expect([now(table), table.prompts('notice').length, table.prompts('usage')]).toEqual(['Day 366, 08:00', 8, []])
    expect(table.conditions('Mísa').sort()).toEqual(['Hungry', 'Thirsty'])
  })

  it('passes on the road with two checks a day', () => {
    const table = travel(alone(), 365)
    while (table.prompts('interrupted').length) table.answer('interrupted', 'Carry on')
    const checks = table.history.flatMap(({ log }) => log).filter(({ text }) => text.startsWith('Encounter check'))
    expect([now(table), checks.length]).toEqual(['Day 366, 08:00', 730])
  })
})

it('undoes any stretch of a night exactly: clock, timers and usage dice', () => {
  const table = sample()
  const states = [table.state]
  const steps = [
    () => travel(table, 1, [6, 6]),
    () => table.answer('usage', [1, 2, 5, 5]),
    () => table.do('place.set', { terrain: 'underworld' }),
    () => table.editItem('Visán', 'torches', { inUse: true }),
    () => table.do('timer.add', { label: 'Light', minutes: 2 * HOUR, light: true }),
    () => table.do('fight.add', { creature: 'mrur', count: 3 }),
    () => table.hurt('a b c', 8),
    () => table.do('fight.end', { finishTurn: true }, [4, 1]),
    () => table.pass(HOUR, [4, 2]),
    () => table.do('time.rest', { length: 'sleep', safe: true }),
  ]
  for (const step of steps) states.push(step().state)
  expect(table.item('Visán', 'torches').quantity).toBe(5)
  for (const state of states.slice(0, -1).reverse()) expect(table.undo().state).toStrictEqual(state)
})
