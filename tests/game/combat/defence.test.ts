import { describe, expect, it } from 'vitest'
import { DAY } from '#game/core/time'
import { alone, foursome, type Table } from '../table'

const WARRIOR = { class: 'warrior', level: 3, gear: ['long-chlen', 'large-shield', 'helmet'] }
const turnBlow = (table: Table, gearId?: string) =>
  table.do('character.turnBlow', { id: table.pc('Ana').id, itemId: gearId && table.item('Ana', gearId).id })

describe('defences in a batch', () => {
  const beset = (count: number, sheet = {}) => alone(sheet).add(count, 'Thug').begin()

  it('spreads foes over the party, and keeps each on its target', () => {
    const table = foursome({ scores: { STR: 14 } })
      .add(6, 'Thug')
      .begin()
    const batches = ['Ana: 2 defences', 'Bo: 2 defences', 'Cy: 1 defence', 'Di: 1 defence'].map(
      (each) => `${each}, 14 or less`,
    )
    expect(table.titles('defence')).toEqual(batches)
    expect(table.ask('defence').detail).toBe('Thug a e: attack d4. How many failed?')
    expect(table.hurt('c', 50).rounds().titles('defence')).toEqual(batches.toSpliced(2, 1))
  })

  it('turns a foe on someone else', () => {
    const table = alone().join('Bo').add(2, 'Thug').begin()
    table.do('foes.edit', { ids: [table.foe('a').id], facing: table.pc('Bo').id })
    expect(table.titles('defence').map((title) => title.split(':')[0])).toEqual(['Bo', 'Bo'])
  })

  it('rolls damage for as many as failed', () => {
    const table = beset(3).answer('defence', '2', [4, 1])
    expect([table.pc('Ana').hp, table.thrown, table.prompts()]).toEqual([45, [4, 4], []])
  })

  it('takes any count of failures in a long batch', () => {
    const table = beset(9).answer('defence', '6+', Array(6).fill(1))
    expect(table.titles('defence')).toEqual(['Ana: 3 defences, 10 or less'])
    expect([table.answer('defence', '1', [1]).pc('Ana').hp, table.prompts()]).toEqual([43, []])
  })

  it('reads typed d20s, doubling a 20, and asks again for those not typed', () => {
    const table = beset(4, { species: 'hlaka' }).answer('defence', [9, 11, 20], [3, 4])
    expect([table.pc('Ana').hp, table.titles()]).toEqual([39, ['Ana: 1 defence, 10 or less']])
    expect(() => table.answer('defence', [2, 2])).toThrow('only 1 defence')
  })

  it('lets an exact roll succeed at a cost, or fail', () => {
    const table = beset(1).answer('defence', [10])
    expect(table.answer('cost', 'Pay the cost').pc('Ana').hp).toBe(50)
    expect(table.undo().answer('cost', 'Take the blow', [3]).pc('Ana').hp).toBe(47)
  })

  it('drops what is unanswered when the turn ends', () => {
    expect(beset(2).next().prompts()).toEqual([])
  })

  it('bashes for a Warrior’s level on a natural 1 to 5 behind a shield', () => {
    expect(
      beset(2, WARRIOR)
        .answer('defence', [5, 6])
        .foes.map(({ hp }) => hp),
    ).toEqual([47, 50])
    expect(beset(1, WARRIOR).answer('defence', 'Bash 1–5').foe('a').hp).toBe(47)
    expect(
      beset(1, { ...WARRIOR, gear: ['helmet'] })
        .answer('defence', [2])
        .foe('a').hp,
    ).toBe(50)
  })

  it('bashes nothing on a failed defence, against a missile, or where chlén hide does no harm', () => {
    expect(
      beset(1, { ...WARRIOR, scores: { STR: 3 } })
        .answer('defence', [4])
        .foe('a').hp,
    ).toBe(50)
    expect(alone(WARRIOR).add(1, 'urunen', { range: 'far' }).begin().answer('defence', [2]).foe('a').hp).toBe(50)
    expect(alone(WARRIOR).add(1, 'biridlu').begin().answer('defence', [2]).foe('a').hp).toBe(50)
  })
})

describe('range', () => {
  it('has foes spend their turns closing in', () => {
    const table = alone().add(1, 'Thug', { range: 'distant' }).begin()
    expect([table.prompts('defence'), table.answer('advance').group().range]).toEqual([[], 'nearby'])
    expect(table.rounds().answer('defence', 'Passed').group().range).toBe('close')
  })

  it('lets them hold back, or come from Far Away in one turn', () => {
    const table = alone().add(1, 'Thug', { range: 'far' }).begin()
    expect([table.answer('advance', 'Hold').group().range, table.rounds().answer('advance').group().range]).toEqual([
      'far',
      'close',
    ])
  })
})

describe('Luck', () => {
  const dropped = (sheet = {}) =>
    alone({ maxHp: 4, ...sheet })
      .add(1, 'Thug')
      .blow('a', 'Ana', { damage: 9 })

  it('is offered at the blow that drops a human, and gives back exactly what it took', () => {
    const table = alone({ maxHp: 4, gear: ['light-armour'] })
      .add(1, 'Thug')
      .answer('armour', [2])
      .blow('a', 'Ana', { damage: 9 })
    expect(table.offered('reprieve')).toEqual(['Spend Luck', 'Let it stand'])
    expect(table.answer('reprieve', 'luck').pc('Ana')).toMatchObject({ hp: 4, armour: 2, luckSpent: true })
  })

  it('is offered at a critical and at typed damage that drops, but not at a scratch', () => {
    const offers = (table: Table) => table.prompts('reprieve').length
    const facing = () => alone().add(1, 'Thug')
    expect(
      [facing().blow('a', 'Ana', { outcome: 'critical' }), facing().hurt('Ana', 50), facing().blow('a', 'Ana')].map(
        offers,
      ),
    ).toEqual([1, 1, 0])
  })

  it('belongs to humans and N’lǘss', () => {
    expect(['nluss', 'shen'].map((species) => dropped({ species, maxHp: 1 }).prompts('reprieve').length)).toEqual([
      1, 0,
    ])
  })

  it('works once a day', () => {
    const table = dropped().answer('reprieve', 'luck').blow('a', 'Ana', { damage: 1 })
    expect(() => turnBlow(table)).toThrow('no Luck')
    expect(table.do('fight.end').pass(DAY).pc('Ana').luckSpent).toBeUndefined()
  })

  it('takes back a blow just after it, venom and all', () => {
    const table = turnBlow(alone().add(1, 'qol').blow('a', 'Ana').answer('save', 'Failed'))
    expect([table.pc('Ana').hp, table.conditions('Ana'), table.state.timers]).toEqual([50, [], {}])
  })

  it('takes back a blow whose rider did the felling', () => {
    const table = alone().add(1, 'muagh', { hd: 3 }).blow('a', 'Ana', { damage: 2 }, [6])
    expect([table.pc('Ana').hp, table.answer('reprieve', 'luck').pc('Ana').hp]).toEqual([0, 50])
  })

  it('comes too late after the fight, or for the dead', () => {
    expect(() => turnBlow(alone().add(1, 'Thug').blow('a', 'Ana').do('fight.end'))).toThrow('no blow')
    expect(() => turnBlow(dropped().do('fight.end').answer('out-of-action', [6]))).toThrow('no blow')
  })

  it('still faces the rest of the batch', () => {
    const table = alone({ maxHp: 4 }).add(2, 'Thug').begin().answer('defence', '2', [4])
    expect(table.answer('reprieve', 'luck', [1]).pc('Ana').hp).toBe(3)
  })

  it('still faces other foes’ blows and earlier venom, unless the blow stands', () => {
    const table = alone({ maxHp: 4 }).add(2, 'qol').add(1, 'Thug').begin().answer('defence', '2', [1, 4])
    const kinds = () => table.prompts().map(({ kind }) => kind)
    table.answer('reprieve', 'luck')
    expect(kinds()).toEqual(['defence', 'save'])
    table.undo().answer('reprieve', 'stand')
    expect(kinds()).toEqual([])
  })

  it('holds back blows answered in the meantime', () => {
    const table = alone({ maxHp: 4 })
      .add(1, 'Thug')
      .add(1, 'Rogue')
      .begin()
      .answer('defence', 'Failed', [4])
      .answer('defence', 'Failed')
    expect(table.answer('reprieve', 'luck', [1]).pc('Ana').hp).toBe(3)
  })
})

describe('sundering', () => {
  const struck = (sheet: object) => alone(sheet).add(1, 'Thug').blow('a', 'Ana', { damage: 50 })

  it('destroys a shield or helmet to cancel the blow', () => {
    const table = struck(WARRIOR)
    expect(table.offered('reprieve')).toEqual(['Spend Luck', 'Sunder large shield', 'Sunder helmet', 'Let it stand'])
    const { hp, items, luckSpent } = table.answer('reprieve', 'Sunder helmet').pc('Ana')
    expect([hp, items.map(({ name }) => name), luckSpent]).toEqual([50, ['Sword', 'Large shield'], undefined])
  })

  it('only disables steel, until it is repaired', () => {
    const table = turnBlow(struck({ gear: ['helmet-steel'] }), 'helmet-steel').blow('a', 'Ana')
    expect(() => turnBlow(table, 'helmet-steel')).toThrow('cannot sunder')
    expect(turnBlow(table.editItem('Ana', 'helmet-steel', { broken: false }), 'helmet-steel').pc('Ana').hp).toBe(50)
  })

  it.each([
    ['anyone', [true, true, false]],
    ['warriors', [true, false, false]],
    ['none', [false, false, false]],
  ] as const)('is open to %s, among a Warrior, an Agent and a Priest with a small shield', (sundering, open) => {
    const offered = ['warrior', 'agent', 'priest'].map((calling) =>
      struck({ class: calling, gear: ['small-shield'] })
        .rules({ sundering })
        .offered('reprieve')
        ?.includes('Sunder small shield'),
    )
    expect(offered).toEqual(open)
  })
})
