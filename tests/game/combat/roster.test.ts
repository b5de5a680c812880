import { describe, expect, it } from 'vitest'
import { letterAt, parkedFights } from '#game/combat/fight'
import { rulebook } from '#main/rulebook'
import { alone, foursome, type Table } from '../table'

const letters = ({ foes }: Table) => foes.map(({ letter = '?' }) => letter).join(' ')

describe('adding foes', () => {
  it('rolls each its own HP and armour, and starts a fight', () => {
    const table = alone().do('fight.add', { creature: 'mnor', count: 2 }, [4, 5, 6, 2, 1, 2, 3, 4])
    expect(table.foes).toMatchObject([
      { hp: 15, maxHp: 15, armour: 2 },
      { hp: 6, maxHp: 6, armour: 4 },
    ])
    expect([table.fight.name, table.last.scene]).toEqual(['Mnór', { kind: 'fight' }])
  })

  it('takes typed HP for some and rolls the rest', () => {
    expect(
      alone()
        .do('fight.add', { creature: 'qol', count: 3, hp: [7, 2] }, [10])
        .foes.map(({ hp }) => hp),
    ).toEqual([7, 2, 10])
  })

  it.each([
    ['capped', 12],
    ['uncapped', 30],
  ] as const)('with monster armour %s, gives 16 HD a d%i', (monsterArmour, die) => {
    expect(alone().rules({ monsterArmour }).add(1, 'ngoro', { hp: 'typical' }).thrown).toEqual([die])
  })

  it('letters them past z', () => {
    expect(letters(alone().add(28, 'Rat'))).toMatch(/^a b .* y z aa ab$/)
    expect([51, 52, 701, 702].map(letterAt)).toEqual(['az', 'ba', 'zz', 'aaa'])
  })

  it('never moves or reuses a letter', () => {
    const table = alone().add(3, 'qol')
    expect(letters(table.do('foes.remove', { ids: [table.foe('a').id, table.foe('c').id] }).add(1, 'qol'))).toBe('b d')
  })

  it('holds 1,000 combatants and no more', () => {
    const table = foursome().add(996, 'kuni')
    expect(table.foes).toHaveLength(996)
    expect(() => table.add(1, 'kuni')).toThrow('at most 1,000 combatants')
    expect(() => alone().do('fight.add', { creature: 'kuni', count: 1e9 })).toThrow('at most 1,000 combatants')
  })

  it('has reinforcements join their group and its alias, and act if it is the foes’ turn', () => {
    const table = alone().add(1, 'mrur', { alias: 'Shapes' }).begin().answer('defence', 'Passed').add(2, 'mrur')
    expect([table.group('c').id, table.titles()]).toEqual([table.group('a').id, ['Ana: 2 defences, 10 or less']])
    expect(table.add(1, 'mrur', { hd: 2 }).group('d').alias).toBe('Shapes')
    expect(table.do('group.edit', { id: table.group().id, alias: '' }).group().alias).toBeUndefined()
  })

  it('never alters the bestiary or the gear list', () => {
    const book = JSON.stringify(rulebook)
    const table = alone({ gear: ['torches'] })
      .do('encounter.roll', { tableId: 'underworld', total: 3 })
      .do('encounter.fight')
    table.begin().do('group.edit', { id: table.group().id, hd: 9, alias: 'Bones', steel: true }).hurt('a', 99)
    table.editItem('Ana', 'torches', { inUse: true }).do('fight.end', { finishTurn: true }, [1])
    expect([table.group().creature.hpDie, JSON.stringify(rulebook)]).toEqual([10, book])
  })
})

describe('hidden, dormant and allied', () => {
  it('gives a hidden foe its letter when it is shown, and lets it attack before that', () => {
    const table = alone().add(1, 'Lurker', { hidden: true }).add(1, 'Thug').begin()
    expect([letters(table), table.prompts('defence').length]).toEqual(['? a', 2])
    expect(letters(table.do('foes.edit', { ids: [table.foes[0].id], hidden: false }))).toBe('b a')
  })

  it('letters a foe from its own fight, even a parked one', () => {
    const table = alone().add(1, 'Lurker', { hidden: true })
    const [{ id }] = table.foes
    table.add(3, 'Thug', { separate: true }).do('foes.edit', { ids: [id], hidden: false })
    expect(table.state.foes[id].letter).toBe('a')
  })

  it('keeps a dormant group unseen and idle until it wakes', () => {
    const table = alone().add(1, 'Statue', { dormant: true }).begin()
    expect([letters(table), table.prompts()]).toEqual(['?', []])
    table.do('group.edit', { id: table.fight.groupIds[0], dormant: false })
    expect([letters(table), table.prompts('defence').length]).toEqual(['a', 1])
  })

  it('calls off the attacks of a group that changes sides', () => {
    const table = alone().add(2, 'Thug').begin()
    expect(table.do('group.edit', { id: table.group().id, ally: true }).prompts('defence')).toEqual([])
  })
})

describe('parking', () => {
  it('sets a fight aside for another, and takes it up exactly where it was', () => {
    const table = foursome().add(4, 'Thug').begin('Ana').rounds().next().hurt('a b', 50).answer('defence', 'Passed')
    const { fight, foes } = table
    const asked = table.asked()
    expect(table.prompts().map(({ kind }) => kind)).toEqual(['defence', 'morale'])
    table.add(1, 'Rogue', { separate: true }).begin('Bo')
    expect([parkedFights(table.state).map(({ name }) => name), letters(table), table.prompts()]).toEqual([
      ['Thug'],
      'a',
      [],
    ])
    table.do('fight.end').do('fight.resume', { id: fight.id })
    expect([table.fight, table.foes, table.asked()]).toEqual([fight, foes, asked])
  })

  it('leaves nothing behind of a discarded fight', () => {
    const table = alone().add(2, 'mrur').add(1, 'huruu', { range: 'close' }).begin().hurt('a', 50)
    const { state } = table.do('fight.discard', { id: table.fight.id })
    expect([state.fights, state.groups, state.foes, state.timers, state.prompts, table.conditions('Ana')]).toEqual([
      {},
      {},
      {},
      {},
      [],
      [],
    ])
  })
})
