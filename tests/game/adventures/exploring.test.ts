import { describe, expect, it } from 'vitest'
import { waysOutOf } from '#game/adventures/areas'
import { timersIn } from '#game/adventures/occupants'
import { atTheHill, BOSOM } from './bosom'

it('the key has sixteen areas and two links, which lead both ways', () => {
  const { table, area } = atTheHill()
  expect(BOSOM.areas).toHaveLength(16)
  expect(BOSOM.areas.flatMap(({ id, exits }) => exits.map(({ to }) => `${id} ${to}`))).toEqual([
    'area-1 area-5',
    'area-2 area-3',
  ])
  expect(waysOutOf(table.state, area(5)).map(({ beyond }) => beyond.key)).toEqual(['1'])
})

it('each Search that anyone passes finds one secret', () => {
  const { table, area, marks } = atTheHill()
  const search = (faces: number[]) => table.do('area.search', { areaId: area(2).id }, faces)
  search([19, 19])
  expect(marks(2)).toEqual({})
  search([19, 2])
  expect(marks(2)).toEqual({ key: 'found' })
  search([19, 2])
  expect(marks(2)).toEqual({ key: 'found', lock: 'found' })
})

describe('traps', () => {
  it('the pit opens on 2 in 6, and a DEX test halves its d8, rounding down', () => {
    const { table, entry, marks } = atTheHill()
    table.do('area.trap', entry(3, 'pit'), [3, 6])
    expect(marks(3)).toEqual({})
    table.do('area.trap', entry(3, 'pit'), [2, 1]).answer('save', 'pass', [7]).answer('save', 'fail', [7])
    expect([table.pc('Ana').hp, table.pc('Bel').hp]).toEqual([47, 43])
    expect(marks(3)).toEqual({ pit: 'sprung' })
  })

  it('the needle is a CON test or Out of Action', () => {
    const { table, entry } = atTheHill()
    table.do('area.trap', { ...entry(14, 'needle'), characterId: table.pc('Bel').id })
    expect(table.asked('save')).toMatchObject([{ detail: expect.stringContaining('CON test') }])
    table.answer('save', 'fail')
    expect([table.pc('Ana').hp, table.pc('Bel').hp]).toEqual([50, 0])
  })
})

describe('loot', () => {
  it('the shrine’s litter takes 3 Turns, and holds 2d100 káitars and d4 gems of 2d6 × 50', () => {
    const { table, area, entry, marks } = atTheHill()
    const all = { areaId: area(8).id, characterId: table.pc('Ana').id }
    expect(() => table.do('area.giveLoot', all)).toThrow('nothing like that')
    table.do('area.use', entry(8, 'sift'))
    expect(table.state.clock).toBe(480 + 30)
    table.do('area.giveLoot', all, [60, 40, 2, 1, 2, 6, 6])
    expect([table.pc('Ana').coins.kaitars, table.pc('Bel').coins.kaitars]).toEqual([50, 50])
    expect(table.pc('Ana').items.map(({ note }) => note)).toEqual(['Worth 150 káitars.', 'Worth 600 káitars.'])
    expect(marks(8), 'the altar is left alone').toEqual({ sift: 'used', coins: 'taken', gems: 'taken' })
  })

  it('what was rolled is what is given, once', () => {
    const { table, entry } = atTheHill()
    const gift = { ...entry(13, 'coins'), characterId: table.pc('Bel').id }
    table.do('area.rollLoot', entry(13, 'coins'), [20, 11]).do('area.giveLoot', gift)
    expect(table.pc('Bel').coins.kaitars).toBe(31)
    expect(() => table.do('area.giveLoot', gift)).toThrow('taken already')
  })

  it('every piece in the adventure can be given', () => {
    const { table, entry } = atTheHill()
    for (const { key, loot } of BOSOM.areas)
      for (const { id } of loot) table.do('area.giveLoot', { ...entry(+key, id), characterId: table.pc('Ana').id })
    const { items, coins } = table.pc('Ana')
    expect(coins.qirgal).toBe(1000)
    expect(items.filter(({ magic }) => magic)).toMatchObject([
      { magic: { id: 'eye-of-joyful-sitting-amongst-friends' }, usage: { die: 12 } },
      { magic: { id: 'amulet-of-the-good-god' } },
    ])
    expect(items.find(({ bonus }) => bonus)).toMatchObject({ material: 'steel', bonus: 1, usage: { die: 6 } })
  })
})

it('the car comes d3 Turns after the panel is pressed', () => {
  const { table, area, entry } = atTheHill()
  table.do('area.use', entry(16, 'panel'), [2])
  expect(timersIn(table.state, area(16))).toMatchObject([{ dueAt: 480 + 20 }])
  expect(table.pass(20).titles('notice')).toEqual(['The tubeway car arrives (area 16)'])
})

it('meditating in the temple takes a Turn and heals a Hit Die, once a day', () => {
  const { table, entry } = atTheHill()
  const meditation = { ...entry(11, 'meditate'), characterId: table.pc('Ana').id }
  table.hurt('Ana', 20).do('area.use', meditation, [4])
  expect([table.pc('Ana').hp, table.state.clock]).toEqual([34, 490])
  expect(() => table.do('area.use', meditation)).toThrow('already today')
})
