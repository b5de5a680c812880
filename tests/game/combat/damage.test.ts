import { describe, expect, it } from 'vitest'
import { alone, foursome, type Table } from '../table'

function armoured(creature: string, armour: number) {
  const table = alone().add(1, creature)
  return table.do('body.set', { id: table.foe('a').id, armour })
}

describe('damage', () => {
  it('spends armour before HP, once', () => {
    const table = armoured('Thug', 5)
    expect(table.hurt('a', 3).foe('a')).toMatchObject({ armour: 2, hp: 50 })
    expect(table.hurt('a', 6).foe('a')).toMatchObject({ armour: 0, hp: 46 })
    expect(table.log).toEqual(['Thug a is hit: 6 (armour 2 → 0, HP 50 → 46)'])
    expect(table.hurt('a', 99).foe('a').hp).toBe(0)
  })

  it('doubles, then halves, then meets armour', () => {
    expect(
      armoured('huruu', 2)
        .hurt('a', 7, { critical: true, harms: ['chlen'] })
        .foe('a').hp,
    ).toBe(45)
    expect(
      armoured('huruu', 2)
        .hurt('a', 7, { harms: ['chlen'] })
        .foe('a').hp,
    ).toBe(49)
  })

  it('never halves a hit to nothing', () => {
    expect(
      armoured('huruu', 0)
        .hurt('a', 1, { harms: ['chlen'] })
        .foe('a').hp,
    ).toBe(49)
  })

  it('can go past armour', () => {
    expect(armoured('Thug', 5).hurt('a', 3, { ignoresArmour: true }).foe('a')).toMatchObject({ armour: 5, hp: 47 })
  })

  it('rolls once for several targets, and hurts each once', () => {
    const table = alone().add(3, 'Thug').hurt('a c a Ana', '2d6', {}, [3, 5])
    expect(['a', 'b', 'c', 'Ana'].map((who) => table.body(who).hp)).toEqual([42, 50, 42, 42])
  })

  it('takes a typed amount to come from the weapon of whoever has the turn', () => {
    const table = alone({ gear: ['short-chlen'] })
      .join('Bo', { gear: ['short-steel'] })
      .add(1, 'biridlu')
      .begin('Ana', 'Bo')
    expect([table.hurt('a', 6).foe('a').hp, table.next().hurt('a', 6).foe('a').hp]).toEqual([50, 44])
  })
})

describe('healing', () => {
  const heal = (table: Table, amount: number) => table.do('body.heal', { targets: [table.pc('Ana').id], amount })

  it('stops at the maximum', () => {
    expect(heal(alone().hurt('Ana', 4), 9).pc('Ana').hp).toBe(50)
  })

  it('counts up from zero, and spares the roll for being Out of Action', () => {
    const table = heal(alone().add(1, 'Thug').hurt('Ana', 80), 3).do('fight.end')
    expect([table.pc('Ana').hp, table.prompts()]).toEqual([3, []])
  })

  it('does nothing for the dead', () => {
    expect(() => heal(alone().hurt('Ana', 50).answer('out-of-action', [6]), 3)).toThrow('Ana is dead')
  })
})

describe('a character’s attack', () => {
  const attack = (table: Table, letters: string, faces: number[], ranged?: boolean) =>
    table.do(
      'character.attack',
      { id: table.pc('Ana').id, targets: letters.split(' ').map((letter) => table.foe(letter).id), ranged },
      faces,
    )
  const armed = (weapon: string, level = 1) => alone({ class: 'warrior', level, gear: [weapon] }).add(2, 'Thug')

  it.each([
    [[11], 50],
    [[9, 5], 45],
    [[10, 5], 45],
    [[1, 5], 40],
  ])('with STR 10 and dice %j leaves %i HP', (faces, hp) => {
    expect(attack(armed('long-chlen'), 'a', faces).foe('a').hp).toBe(hp)
  })

  it('flags an exact roll as a hit at a cost', () => {
    expect(attack(armed('long-chlen'), 'a', [10]).titles('notice')).toEqual(['Ana hits, at a cost'])
  })

  it('rolls one d20 for each target and one damage die for each attack', () => {
    const table = attack(armed('long-chlen', 5), 'a b', [5, 3, 4, 5, 8])
    expect([table.thrown, table.foes.map(({ hp }) => hp)]).toEqual([
      [20, 8, 8, 20, 8],
      [43, 42],
    ])
  })

  it.each(
    Object.entries({
      'small-chlen': 4,
      'short-chlen': 6,
      'long-chlen': 8,
      'two-handed-chlen': 10,
      staff: 6,
      sling: 4,
      'short-bow': 4,
      'pistol-crossbow': 4,
      'light-crossbow': 6,
      longbow: 8,
      'heavy-crossbow': 10,
      javelin: 4,
      spear: 6,
      'thrown-weapon': 4,
    }),
  )('rolls a %s’s d%i', (weapon, die) => {
    expect(attack(armed(weapon), 'a', [5]).thrown).toEqual([20, die])
  })

  it.each([
    ['small', 4],
    ['short', 6],
    ['long', 8],
    ['two-handed', 10],
  ])('rolls %s steel’s d%i with Advantage', (size, die) => {
    const table = attack(armed(`${size}-steel`), 'a', [5, 1, 4])
    expect([table.thrown, table.foe('a').hp]).toEqual([[20, die, die], 46])
  })

  it.each([
    [1, 10, 47],
    [2, 12, 47],
    [3, 12, 46],
  ])('makes a d8 weapon of +%i a d%i, then adds points', (bonus, die, hp) => {
    const table = attack(armed('long-chlen').editItem('Ana', 'long-chlen', { bonus }), 'a', [5, 3])
    expect([table.thrown, table.foe('a').hp]).toEqual([[20, die], hp])
  })

  it.each([
    ['warrior', [20, 6]],
    ['agent', [20, 4]],
    ['priest', [20]],
  ])('leaves an unarmed %s the class’s damage', (calling, dice) => {
    const table = attack(alone({ class: calling }).add(1, 'Thug'), 'a', [5, 1].slice(0, dice.length))
    expect([table.thrown, table.foe('a').hp]).toEqual([dice, 49])
  })

  it('closes with a foe that it strikes, and shoots one too far to strike while arrows last', () => {
    const archer = (range: 'nearby' | 'far') =>
      alone({ gear: ['short-chlen', 'short-bow', 'quiver'] }).add(1, 'Thug', { range })
    expect(attack(archer('nearby'), 'a', [5]).group().range).toBe('close')
    expect(attack(archer('far'), 'a', [5, 5]).thrown).toEqual([20, 20, 4])
    expect(attack(archer('far').editItem('Ana', 'quiver', { quantity: 0 }), 'a', [5]).thrown).toEqual([20, 6])
  })
})

describe('a foe’s attack in one step', () => {
  it.each([
    [{}, [3, 4], 43],
    [{ outcome: 'critical' }, [3, 4], 36],
    [{ damage: 5 }, [], 45],
    [{ outcome: 'roll' }, [7], 50],
    [{ outcome: 'roll' }, [9, 3, 4], 43],
    [{ outcome: 'roll' }, [20, 3, 4], 36],
  ] as const)('from 3 HD, as %j with dice %j, leaves %i HP', (more, faces, hp) => {
    const table = alone()
      .add(1, 'mnor')
      .blow('a', 'Ana', more, [...faces])
    expect([table.pc('Ana').hp, table.thrown.length]).toEqual([hp, faces.length])
  })

  it('takes that blow off the defences still to be made', () => {
    const table = foursome().add(4, 'Thug').begin().blow('b', 'Ana')
    expect(table.titles('defence').map((title) => title.split(':')[0])).toEqual(['Ana', 'Cy', 'Di'])
  })

  it('lets an ally strike a foe', () => {
    expect(alone().add(1, 'Thug').add(1, 'Guard', { ally: true }).blow('b', 'a', {}, [4]).foe('a').hp).toBe(46)
  })
})
