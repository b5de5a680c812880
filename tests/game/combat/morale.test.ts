import { describe, expect, it } from 'vitest'
import { alone, type Table, sample } from '../table'

const fled = ({ foes }: Table) => foes.flatMap(({ fled, letter }) => (fled ? letter : [])).join(' ')
const fighting = (count: number) =>
  alone()
    .join('Bo', { scores: { CHA: 13 } })
    .add(count, 'Ogre', { hd: 3 })
    .begin('Ana')

describe('morale', () => {
  it('is checked once, when half or more are down', () => {
    const table = fighting(5).hurt('a b', 50)
    expect(table.prompts('morale')).toEqual([])
    expect(table.hurt('c', 50).ask('morale').detail).toBe('3 of 5 are down. Roll their reaction.')
    expect(table.answer('morale', 'They fight on').hurt('d', 50).prompts()).toEqual([])
  })

  it('rolls a reaction, which the best CHA may turn into flight', () => {
    const table = fighting(4).hurt('a b', 50).answer('morale', [7])
    expect(table.ask('rout')).toMatchObject({
      title: 'Ogre: Call for reinforcements',
      detail: 'Bo may test CHA to put them to flight: 11 or less',
    })
    expect([fled(table.answer('rout', [12])), fled(table.undo().answer('rout', [11]))]).toEqual(['', 'c d'])
  })

  it('is harder to break while a leader stands, and goes by the highest HD', () => {
    const table = fighting(4).add(1, 'Chief', { hd: 5 })
    table
      .do('group.edit', { id: table.group('e').id, leader: true })
      .hurt('a b c', 50)
      .answer('morale', [8])
    expect(table.ask('rout').detail).toMatch(/: 9 or less, with Disadvantage$/)
    expect(table.hurt('e', 50).ask('rout').detail).toMatch(/: 11 or less$/)
  })

  it('counts neither the dormant nor allies', () => {
    const table = fighting(2).add(3, 'Statue', { dormant: true }).add(3, 'Guard', { ally: true })
    expect(table.hurt('a', 50).ask('morale').detail).toMatch(/^1 of 2/)
  })

  it('leaves the mindless fighting when the rest run', () => {
    expect(fled(fighting(3).add(1, 'mrur').hurt('a b', 50).answer('morale', [8]).answer('rout', 'Passed'))).toBe('c')
  })

  it('can be called for at any time', () => {
    expect(fighting(2).do('fight.morale').titles()).toEqual(['Morale: Ogre'])
  })

  it('starts afresh from the survivors after a retreat', () => {
    const table = fighting(8).hurt('a b c d', 50)
    const { id } = table.fight
    table.do('fight.end', { retreat: true }).do('fight.resume', { id }).begin('Ana').hurt('e', 50)
    expect(table.prompts('morale')).toEqual([])
    expect(table.hurt('f', 50).ask('morale').detail).toMatch(/^2 of 4/)
  })
})

describe('allies', () => {
  it('waver at half down, and flee unless rallied with CHA', () => {
    const table = fighting(1).add(4, 'Guard', { ally: true }).hurt('b c', 50)
    expect(table.ask('rally').detail).toBe('Bo tests CHA to rally them: 11 or less')
    expect([fled(table.answer('rally', [11])), fled(table.undo().answer('rally', [12]))]).toEqual(['', 'd e'])
  })
})

describe('a character’s own nerve', () => {
  const tests = (...species: string[]) => {
    const table = alone()
    for (const each of species) table.join(each, { species: each })
    return table
      .add(1, 'vleshga')
      .begin()
      .asked('save')
      .slice(1)
      .map(({ detail }) => detail?.split(': ')[1])
  }

  it('is at Disadvantage for a Hláka, and for a Ninín alone', () => {
    expect(tests('hlaka', 'ninin', 'tinaliya')).toEqual([
      '9 or less, with Disadvantage',
      '9 or less, with Disadvantage',
      '9 or less',
    ])
  })

  it('is never tested among fellow Ninín or Tinalíya', () => {
    expect(tests('ninin', 'ninin', 'tinaliya', 'tinaliya')).toEqual([])
  })
})

it('checks once when one blow both halves the foes and leaves them outnumbered', () => {
  const table = sample().add(6, 'chnehl').begin('Mísa').hurt('a b c', 50)
  expect(table.titles('morale')).toEqual(['Morale: Chnéhl'])
})
