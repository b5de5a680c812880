import { describe, expect, it } from 'vitest'
import { runCommand } from '#game/campaign/engine'
import { inOrderOfUrgency } from '#game/campaign/prompts'
import { Refusal } from '#game/dice/refusal'
import { alone, sample, Table } from '../table'

describe('a call', () => {
  it.each([
    [null, /expected object/],
    [{ name: 'fight.win' }, /no command/],
    [{ name: 'toString' }, /no command/],
    [{ name: 'time.pass', args: { minutes: -5 } }, /Check “minutes”/],
    [{ name: 'time.pass', args: { minutes: 5, hurry: true } }, /hurry/],
    [{ name: 'time.pass', args: { minutes: 1e9 } }, /ten years/],
    [{ name: 'fight.next' }, /no fight/],
    [{ name: 'fight.add', args: { creature: 'dragon', count: 1 } }, /no creature “dragon”/],
    [{ name: 'body.heal', args: { targets: ['constructor'], amount: 1 } }, /not an id/],
    [{ name: 'dice.roll', args: { notation: '1001d6' } }, /1,000 dice/],
    [{ name: 'dice.roll', args: { notation: 'd6' }, faces: [7] }, /cannot show 7/],
    [{ name: 'dice.roll', args: { notation: 'd6' }, faces: [3, 4] }, /Nothing here called for the typed 4/],
    [{ name: 'prompt.answer', args: { id: 'gone' } }, /settled already/],
  ])('%j is refused with %s', (call, message) => {
    const { state, world } = alone()
    expect(() => runCommand(state, call, world)).toThrow(Refusal)
    expect(() => runCommand(state, call, world)).toThrow(message)
  })

  it('is refused if it would store dice that could never be rolled', () => {
    const table = alone()
    const rule = { name: 'Cursed', eachRound: [{ kind: 'damage' as const, dice: 'd0' }] }
    expect(() => table.do('condition.add', { targets: [table.pc('Ana').id], rule })).toThrow('Check “dice”')
  })

  it('logs every die, typed or thrown', () => {
    const table = alone().do('dice.roll', { notation: '2d6+3' }, [4, 5])
    expect(table.last.log).toEqual([
      {
        time: 480,
        text: '2d6+3: 12',
        dice: [
          [6, 4],
          [6, 5],
        ],
      },
    ])
    expect(table.do('dice.roll', { notation: 'Ud6' }, [2]).log).toEqual(['Ud6: Ud4'])
  })

  it('changes one house rule and leaves the others', () => {
    const { houseRules } = new Table().rules({ sundering: 'none' }).rules({ daysInWeek: 6 }).state
    expect(houseRules).toMatchObject({ sundering: 'none', daysInWeek: 6, daysInMonth: 30 })
  })
})

describe('prompts', () => {
  it('takes only the answers on offer', () => {
    const table = sample().add(1, 'Thug')
    expect(() => table.answer('surprise', 'maybe')).toThrow('not one of the answers')
    expect(() => table.answer('surprise', { picked: [] })).toThrow('not one of the answers')
    expect(() => table.answer('initiative', [1, 2, 3, 4, 5])).toThrow('too many dice')
  })

  it('withdraws one that no longer stands', () => {
    const table = alone().add(1, 'Thug').begin()
    expect([table.prompts('defence').length, table.hurt('a', 50).prompts('defence').length]).toEqual([1, 0])
  })

  it('puts what has just happened before what is still to be rolled', () => {
    const table = alone().join('Bo').add(2, 'qol').begin().answer('defence', 'Failed')
    expect(inOrderOfUrgency(table.prompts()).map(({ kind }) => kind)).toEqual(['save', 'defence'])
  })
})
