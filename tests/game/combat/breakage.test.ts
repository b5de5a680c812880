import { describe, expect, it } from 'vitest'
import { alone, type Table } from '../table'

function againstSteel(weapon = 'long-chlen') {
  const table = alone({ class: 'warrior', gear: [weapon] }).add(2, 'Guard', { hd: 2 })
  return table.do('group.edit', { id: table.group().id, steel: true }).begin()
}

describe('defending against steel', () => {
  it('suffers damage with Advantage', () => {
    expect(againstSteel().answer('defence', '1', [1, 6]).pc('Ana').hp).toBe(44)
  })

  it.each([
    [9, undefined],
    [10, true],
  ])('tests STR after a parry: on a %i the weapon is broken: %s', (die, broken) => {
    const table = againstSteel().answer('defence', '0')
    expect(table.ask('parry').detail).toBe('STR test, or the sword breaks: 9 or less')
    expect(table.answer('parry', [die]).item('Ana', 'long-chlen').broken).toBe(broken)
  })

  it.each([
    ['first-parry', 1],
    ['every-parry', 4],
    ['never', 0],
  ] as const)('by the rule %s, tests %i of four parries', (breakage, tests) => {
    const table = againstSteel().rules({ breakage }).answer('defence', '0').rounds().answer('defence', '0')
    expect(table.prompts('parry')).toHaveLength(tests)
  })

  it('risks neither steel nor an enchanted weapon', () => {
    expect(againstSteel('long-steel').answer('defence', '0').prompts()).toEqual([])
    expect(againstSteel().editItem('Ana', 'long-chlen', { bonus: 1 }).answer('defence', '0').prompts()).toEqual([])
  })
})

describe('striking with steel', () => {
  const strike = (table: Table) =>
    table.do('character.breakWeapon', { id: table.pc('Ana').id, foeId: table.foe('a').id })
  const wielding = (weapon: string) => alone({ class: 'warrior', gear: [weapon] }).add(1, 'Thug')

  it.each([
    ['small-steel', ', with Disadvantage'],
    ['long-steel', ''],
    ['two-handed-steel', ', with Advantage'],
  ])('breaks chlén hide on a STR test with %s%s', (weapon, edge) => {
    const table = strike(wielding(weapon))
    expect(table.ask('break').detail).toBe(`STR test to break it: 10 or less${edge}`)
    expect([table.answer('break', [11]).conditions('a'), strike(table).answer('break', [10]).conditions('a')]).toEqual([
      [],
      ['Weapon broken'],
    ])
  })

  it('needs steel on one side only', () => {
    expect(() => strike(wielding('long-chlen'))).toThrow('needs a steel weapon')
    expect(() => strike(againstSteel('long-steel'))).toThrow('does not break')
  })
})
