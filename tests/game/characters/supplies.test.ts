import { describe, expect, it } from 'vitest'
import { lightingOf } from '#game/characters/light'
import { testFor } from '#game/characters/tests'
import { DAY, HOUR, TURN } from '#game/core/time'
import { rulebook } from '#main/rulebook'
import { alone, sample, type Table } from '../table'

const dieOf = (table: Table, gearId: string, name = 'Ana') => table.item(name, gearId).usage?.die

it('wears charges down the whole chain, a size for each 1 or 2', () => {
  const table = alone({ gear: ['oil'] }).editItem('Ana', 'oil', { usage: { supply: 'charges', die: 30, full: 30 } })
  const ids = { characterId: table.pc('Ana').id, itemId: table.item('Ana', 'oil').id }
  const left = [1, 2, 3, 1, 2, 1, 2, 4, 1].map((face) => dieOf(table.do('item.use', ids, [face]), 'oil'))
  expect(left).toEqual([20, 12, 12, 10, 8, 6, 4, 4, 0])
  expect(table.do('item.use', ids).thrown).toEqual([])
  expect(dieOf(table.editItem('Ana', 'oil', { quantity: 1 }), 'oil')).toBe(30)
})

describe('light', () => {
  const below = () => alone({ gear: ['torches'] }).do('place.set', { terrain: 'underworld', safe: true })
  const guttering = () =>
    below()
      .editItem('Ana', 'torches', { inUse: true })
      .pass(3 * TURN, [2, 3, 1])

  it('knows day from night, and who carries a light', () => {
    expect(lightingOf(alone().view)).toMatchObject({ dark: false, sources: ['Daylight'] })
    expect(
      lightingOf(
        alone()
          .join('Bo', { species: 'ninin' })
          .pass(10 * HOUR).view,
      ),
    ).toEqual({ dark: true, sources: [], seeing: ['Bo'] })
    expect(lightingOf(below().view).dark).toBe(true)
    expect(lightingOf(below().editItem('Ana', 'torches', { inUse: true }).view).sources).toEqual(['Ana’s torches'])
  })

  it('rolls only a burning torch, once a Turn', () => {
    expect(below().pass(HOUR).thrown).toEqual([])
    expect(guttering().thrown).toEqual([6, 4, 4])
  })

  it('gives one last Round, then stops the clock in the dark and offers the next of six', () => {
    const table = guttering()
    expect(lightingOf(table.view).dark).toBe(false)
    expect(table.pass(HOUR).state.clock).toBe(8 * HOUR + 31)
    expect(table.ask('dark').detail).toBe('The party is in the dark.')
    table.answer('dark', 'Light another (5 left)')
    expect(table.item('Ana', 'torches')).toMatchObject({ inUse: true, quantity: 5, usage: { die: 6 } })
  })

  it('has nothing to offer after the last', () => {
    const table = below().editItem('Ana', 'torches', { inUse: true, quantity: 1 }).pass(HOUR, [1, 1])
    expect(table.offered('dark')).toEqual(['Leave it'])
    expect(() => table.editItem('Ana', 'torches', { inUse: true })).toThrow('none left')
  })

  it('burns on as a Ud4 if the referee calls off its going out', () => {
    const table = guttering()
    expect(dieOf(table.do('timer.cancel', { ids: Object.keys(table.state.timers) }), 'torches')).toBe(4)
  })

  it('goes out when the referee strikes the torches off', () => {
    const table = below().editItem('Ana', 'torches', { inUse: true }).editItem('Ana', 'torches', { quantity: 0 })
    expect(lightingOf(table.view).dark).toBe(true)
  })

  it('counts a timer as a light for as long as it runs', () => {
    const table = below().do('timer.add', { label: 'Light', minutes: 2 * HOUR, light: true })
    expect([119, 1].map((minutes) => lightingOf(table.pass(minutes).view).dark)).toEqual([false, true])
  })
})

describe('food and drink', () => {
  const starving = () =>
    alone({ gear: ['fresh-rations'] })
      .pass(22 * HOUR)
      .answer('usage', [2])

  it('asks at dawn who rolled 1 or 2, and takes ticks or dice', () => {
    const table = sample().pass(22 * HOUR)
    expect(table.titles()).toEqual(['The day’s food', 'The day’s drink'])
    table.answer('usage', { picked: [table.item('Mísa', 'preserved-rations').id] }).answer('usage', [6, 3, 2, 1])
    const names = ['Kágesh', 'Mísa', 'Chtík', 'Visán']
    expect(names.map((name) => dieOf(table, 'preserved-rations', name))).toEqual([6, 4, 6, 6])
    expect(names.map((name) => dieOf(table, 'wineskin', name))).toEqual([6, 6, 4, 4])
  })

  it('puts every test at Disadvantage after a day unfed', () => {
    const table = starving()
    expect(table.pass(DAY - 1).conditions('Ana')).toEqual([])
    expect(table.pass(1).conditions('Ana')).toEqual(['Hungry'])
    expect(testFor(rulebook, table.pc('Ana'), { attribute: 'CHA' }).edge).toBe('disadvantage')
    expect(table.pass(3 * DAY).conditions('Ana')).toEqual(['Hungry'])
  })

  it('rolls a day left unanswered at the next dawn, and stops to ask for the new one', () => {
    const table = sample().pass(22 * HOUR)
    table.editItem('Mísa', 'preserved-rations', { usage: { supply: 'food', die: 4, full: 6 } })
    table.pass(3 * DAY, [6, 1, 6, 6, 6, 6, 6, 6])
    expect([table.conditions('Mísa'), table.conditions('Kágesh')]).toEqual([['Hungry'], []])
    expect([table.titles('usage'), table.state.clock]).toEqual([
      ['The day’s food', 'The day’s drink'],
      2 * DAY + 6 * HOUR,
    ])
  })

  it('ends hunger as soon as there is food, bought or in a town', () => {
    const table = starving().pass(DAY)
    expect(
      table.do('item.add', { characterId: table.pc('Ana').id, gearId: 'fresh-rations' }).conditions('Ana'),
    ).toEqual([])
    expect(table.undo().do('place.set', { terrain: 'town' }).conditions('Ana')).toEqual([])
  })

  it('spares those in a town, and those whose sheet lists no food', () => {
    expect(
      sample()
        .do('place.set', { terrain: 'town' })
        .pass(3 * DAY)
        .prompts(),
    ).toEqual([])
    expect(
      alone()
        .pass(3 * DAY)
        .conditions('Ana'),
    ).toEqual([])
  })
})
