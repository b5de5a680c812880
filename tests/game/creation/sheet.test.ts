import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { pay, sharesOf, worthOf } from '#game/creation/money'
import { rulebook } from '#main/rulebook'
import { alone, foursome, type Table } from '../table'

const funded = (table: Table, coins: object) => table.do('coins.set', { id: table.pc('Ana').id, coins })
const buy = (table: Table, priceId: string, more = {}, faces?: number[]) =>
  table.do('shop.buy', { id: table.pc('Ana').id, priceId, ...more }, faces).pc('Ana')

describe('money', () => {
  const purse = fc.record({ kaitars: fc.nat(50), hlash: fc.nat(50), qirgal: fc.nat(500) })
  const seeded = { seed: 1, numRuns: 500 }

  it('is neither made nor lost in paying', () => {
    const ana = alone().pc('Ana')
    const property = fc.property(purse, fc.nat(), (coins, wanted) => {
      const before = worthOf(coins)
      const cost = wanted % (before + 1)
      pay({ ...ana, coins }, cost)
      return worthOf(coins) === before - cost && Object.values(coins).every((count) => count >= 0)
    })
    fc.assert(property, seeded)
  })

  it('is split to the last qirgál', () => {
    const property = fc.property(purse, fc.integer({ min: 1, max: 9 }), (loot, ways) => {
      const shares = sharesOf(loot, ways).map(worthOf)
      return shares.reduce((a, b) => a + b) === worthOf(loot) && Math.max(...shares) - Math.min(...shares) <= 1
    })
    fc.assert(property, seeded)
    expect(foursome().do('coins.split', { kaitars: 101 }).pc('Di').coins).toEqual({ kaitars: 25, hlash: 5, qirgal: 0 })
  })

  it('is handed over, with change where needed', () => {
    const table = funded(foursome(), { kaitars: 2 })
    table.do('coins.give', { id: table.pc('Ana').id, to: table.pc('Bo').id, qirgal: 1 })
    expect([table.pc('Ana').coins, table.pc('Bo').coins.qirgal]).toEqual([{ kaitars: 1, hlash: 19, qirgal: 19 }, 1])
  })

  it('buys nothing while it is foreign', () => {
    const table = alone()
    const { id } = table.pc('Ana')
    expect(() => buy(table.do('coins.set', { id, foreignCoin: 15 }), 'rope')).toThrow(
      'Foreign coin must be changed first.',
    )
    table.do('coins.change', { id, fee: 10 })
    expect(table.pc('Ana')).toMatchObject({ foreignCoin: 0, coins: { kaitars: 13, hlash: 10 } })
  })
})

describe('the shop', () => {
  it('sells every line of the price list', () => {
    const table = funded(alone({ gear: ['sorcerers-bag'] }), { kaitars: 1_000_000 })
    table.editItem('Ana', 'sorcerers-bag', { usage: { supply: 'charges', die: 4, full: 10 } })
    for (const id of Object.keys(rulebook.prices)) buy(table, id)
    expect(table.pc('Ana').items.length + table.pc('Ana').stored.length).toBe(66)
  })

  it('refuses what cannot be afforded', () => {
    expect(() => buy(funded(alone(), { kaitars: 49 }), 'light-armour')).toThrow(
      'That costs 50 káitars, and Ana has 49 káitars.',
    )
  })

  it.each([
    ['ahoggya', 200],
    ['shen', 100],
    ['human', 50],
  ])('charges a %s %i for light armour', (species, cost) => {
    expect(buy(funded(alone({ species }), { kaitars: 200 }), 'light-armour').coins.kaitars).toBe(200 - cost)
  })

  it('recharges a bag one size for 3d6, as far as Ud10', () => {
    const table = funded(alone({ gear: ['sorcerers-bag'] }), { kaitars: 20 })
    table.editItem('Ana', 'sorcerers-bag', { usage: { supply: 'charges', die: 8, full: 10 } })
    const ana = buy(table, 'recharge-a-sorcerers-bag', {}, [2, 3, 4])
    expect([ana.coins.kaitars, ana.items[0].usage?.die]).toEqual([11, 10])
    expect(() => buy(table, 'recharge-a-sorcerers-bag')).toThrow('that needs it')
  })

  it('sells another pack for 120', () => {
    const table = funded(alone(), { kaitars: 120 })
    const ana = table.do('shop.buyPack', { id: table.pc('Ana').id, packId: 'overland' }, [1, 2, 3]).pc('Ana')
    expect([ana.coins.kaitars, ana.items.length]).toEqual([6, 8])
  })
})

describe('gear', () => {
  it('is handed over whole or in part', () => {
    const table = alone({ gear: ['torches', 'long-chlen'] }).join('Bo', { gear: ['staff'] })
    table.editItem('Ana', 'torches', { inUse: true, usage: { supply: 'light', die: 4, full: 6 } })
    const give = (gearId: string, quantity?: number) =>
      table.do('item.give', {
        characterId: table.pc('Ana').id,
        itemId: table.item('Ana', gearId).id,
        to: table.pc('Bo').id,
        quantity,
      })
    give('torches', 2)
    give('long-chlen')
    expect(table.pc('Ana').items).toMatchObject([{ quantity: 4, inUse: true, usage: { die: 4 } }])
    expect(table.pc('Bo').items.map(({ quantity, inUse, usage }) => [quantity, inUse, usage?.die])).toEqual([
      [1, true, undefined],
      [2, undefined, 6],
      [1, undefined, undefined],
    ])
    expect(() => give('torches', 5)).toThrow('Ana has only 4.')
  })

  it('is stored and fetched', () => {
    const table = alone({ gear: ['light-armour'] })
    const before = table.pc('Ana')
    const ids = { characterId: before.id, itemId: before.items[0].id }
    expect(table.do('item.store', ids).pc('Ana').items).toEqual([])
    expect(table.do('item.fetch', ids).pc('Ana')).toEqual(before)
  })
})

it('spends the Clan Die, and favours restore it as far as the clan’s own', () => {
  const table = alone()
  const { id } = table.pc('Ana')
  const die = () => table.pc('Ana').clan?.die
  table.do('clan.set', { id, clanId: 'open-hand' }).do('clan.ask', { id }, [3])
  expect(die()).toBe(6)
  table.do('clan.ask', { id }, [2]).do('clan.ask', { id }, [1])
  expect(() => table.do('clan.ask', { id })).toThrow('will do no more')
  table.do('clan.favour', { id })
  expect(die()).toBe(4)
  expect(() => table.do('clan.favour', { id }).do('clan.favour', { id })).toThrow('as large as')
})

it('follows a war god for as long as the deity is one', () => {
  const table = alone({ deity: 'chegarra' })
  expect(table.pc('Ana').warGod).toBe(true)
  expect(table.do('character.edit', { id: table.pc('Ana').id, deity: 'dra' }).pc('Ana').warGod).toBeUndefined()
})

it('keeps a retired character, and frees the seat', () => {
  const table = alone()
  const { id } = table.pc('Ana')
  expect(table.do('character.edit', { id, retired: true }).join('Bo').pc('Bo').seat).toBe(1)
  expect(table.do('party.award').log).toEqual(['1 event survived: Bo 1/2'])
  expect(table.do('character.edit', { id, retired: false }).pc('Ana').seat).toBe(2)
})

describe('hirelings and allies', () => {
  const hired = () => alone().do('follower.add', { name: 'Dzái', hd: 2, maxHp: 9 }).add(1, 'Thug').do('follower.join')

  it('join a fight once, by name', () => {
    const table = hired()
    expect([table.group('b').ally, table.group('b').creature.name, table.foe('b').hp]).toEqual([true, 'Dzái', 9])
    expect(() => table.do('follower.join')).toThrow('No hireling or ally is free')
  })

  it('bring their wounds to the next fight', () => {
    const table = hired().hurt('b', 4).do('fight.end').add(1, 'Thug').do('follower.join')
    expect(table.foe('b')).toMatchObject({ hp: 5, maxHp: 9 })
  })
})
