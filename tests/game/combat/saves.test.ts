import { describe, expect, it } from 'vitest'
import type { CommandArgs } from '#game/campaign/commands'
import { conditionTimesLeft } from '#game/core/conditions'
import type { ConditionRule } from '#game/core/effects'
import { ATTRIBUTES } from '#game/core/terms'
import { rulebook } from '#main/rulebook'
import { alone, found, foursome, type Table } from '../table'

const save = (table: Table, more: Partial<CommandArgs<'party.save'>> = {}) =>
  table.do('party.save', { attribute: 'DEX', against: 'the blade', damage: 'd6', ...more })
const afflict = (table: Table, who: string, rule: ConditionRule | string) =>
  table.do('condition.add', {
    targets: [table.body(who).id],
    rule:
      typeof rule === 'string'
        ? found(
            rulebook.conditions.find(({ name }) => name === rule),
            rule,
          )
        : rule,
  })

describe('saves', () => {
  it.each(ATTRIBUTES)('tests %s, less the HD of a powerful cause', (attribute) => {
    const table = save(alone({ scores: { [attribute]: 15 } }), { attribute, hd: 4 })
    expect(table.ask('save').detail).toBe(`${attribute} test against the blade: 12 or less`)
  })

  it('asks everyone standing, and hurts those who fail', () => {
    const table = save(foursome({ species: 'hlaka' }).add(1, 'Thug').hurt('Di', 50))
    table.answer('save', [9]).answer('save', [11], [4]).answer('save', 'Failed', [6])
    expect([['Ana', 'Bo', 'Cy'].map((name) => table.pc(name).hp), table.prompts('save')]).toEqual([[50, 46, 44], []])
  })

  it('offers Luck after a failed roll, even a 20', () => {
    const table = save(alone()).answer('save', [20])
    expect(table.answer('save', 'Spend Luck').pc('Ana')).toMatchObject({ hp: 50, luckSpent: true })
    expect(table.undo().answer('save', 'Let it stand', [3]).pc('Ana').hp).toBe(47)
  })

  it('lets an exact roll succeed at a cost, or fail', () => {
    const table = save(alone()).answer('save', [10])
    expect(table.answer('save', 'Pay the cost').pc('Ana').hp).toBe(50)
    expect(table.undo().answer('save', 'Fail instead', [3]).pc('Ana').hp).toBe(47)
  })

  it.each([
    ['sorcerer', 'magic'],
    ['shaman', 'magic'],
    ['scout', 'trap'],
  ])('gives a %s Advantage against %s alone', (calling, kind) => {
    const edged = [true, false].map((is) =>
      save(alone({ class: calling }), { [kind]: is })
        .ask('save')
        .detail?.endsWith('Advantage'),
    )
    expect(edged).toEqual([true, false])
  })

  it('leaves a foe’s to the referee', () => {
    const table = alone().add(1, 'Thug')
    expect(
      save(table, { targets: [table.foe('a').id] })
        .answer('save', 'Succumbs', [5])
        .foe('a').hp,
    ).toBe(45)
  })
})

describe('conditions', () => {
  it('lasts whole Rounds, ending with the turn in which it began', () => {
    const table = afflict(foursome().add(1, 'Thug').begin('Ana', 'Bo').next(), 'a', { name: 'Slowed', rounds: 2 })
    expect([...conditionTimesLeft(table.state).values()]).toEqual([2])
    expect([table.rounds(2).turn, table.conditions('a')]).toEqual(['Bo', ['Slowed']])
    expect(table.next().conditions('a')).toEqual([])
  })

  it('ends with the Round if that turn never comes', () => {
    const table = afflict(foursome().add(1, 'Thug').begin('Ana', 'Bo').next(), 'a', { name: 'Slowed', rounds: 1 })
    expect([table.hurt('Bo', 50).next(7).turn, table.conditions('a')]).toEqual(['Di', ['Slowed']])
    expect(table.next().conditions('a')).toEqual([])
  })

  it('outlives the fight', () => {
    const table = afflict(alone().add(1, 'Thug').begin(), 'Ana', { name: 'Blinded', rounds: 10 }).do('fight.end')
    expect([table.pass(8).conditions('Ana'), table.pass(1).conditions('Ana')]).toEqual([['Blinded'], []])
  })

  it('does nothing more once it is removed', () => {
    const table = afflict(alone(), 'Ana', 'Burning').pass(2, [1, 4])
    const { id, conditions } = table.pc('Ana')
    expect(table.do('condition.remove', { bodyId: id, id: conditions[0].id }).pass(9).pc('Ana').hp).toBe(45)
  })

  it('stops the clock when it fells someone', () => {
    const table = afflict(alone({ maxHp: 5 }), 'Ana', 'Burning').pass(60, [4, 4])
    expect([table.state.clock, table.titles('out-of-action')]).toEqual([482, ['Ana is Out of Action']])
  })

  it('counts burning as fire', () => {
    const table = afflict(alone().add(1, 'mrur', { hp: [2] }), 'a', 'Burning').pass(1, [3])
    expect([table.foe('a').hp, table.state.timers]).toEqual([0, {}])
  })

  it('keeps a helpless foe from attacking', () => {
    expect(afflict(alone().add(1, 'Thug'), 'a', 'Asleep').begin().prompts('defence')).toEqual([])
  })

  it('is retested at the start of each of the victim’s turns', () => {
    const table = afflict(alone().add(1, 'Thug').begin(), 'Ana', 'Paralysed')
    expect(table.prompts('retest')).toEqual([])
    expect(table.next().answer('retest', [11]).conditions('Ana')).toEqual(['Paralysed'])
    expect(table.rounds().answer('retest', [10]).conditions('Ana')).toEqual([])
  })

  it('is still retested after the fight, each time that time passes', () => {
    const table = afflict(alone().add(1, 'Thug').begin(), 'Ana', 'Paralysed').do('fight.end').answer('retest', 'Failed')
    expect(table.pass(1).pass(1).prompts('retest')).toHaveLength(1)
    expect(table.answer('retest', 'Passed').conditions('Ana')).toEqual([])
  })
})
