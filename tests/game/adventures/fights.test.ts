import { describe, expect, it } from 'vitest'
import { hasFoesAsleep, survivorsIn, timersIn } from '#game/adventures/occupants'
import { groupsOf } from '#game/combat/fight'
import { atTheHill } from './bosom'

describe('the included adventure holds the book’s foes', () => {
  it.each([
    [6, false, [1], [2, 3, 4, 2, 5, 2, 4, 4, 2]],
    [7, false, [6], [28]],
    [8, false, [1, 10], [2, 9, 8, 10, 8, 3, 4, 9, 8, 8, 7, 5, 1, 10, 52]],
    [9, true, [8, 8, 8, 8], [32, 44, 39, 39]],
    [10, false, [4], [24, 21, 17, 13]],
    [11, true, [8, 8], [42, 36]],
    [12, false, [1, 3], [3, 3, 6, 4, 6, 10]],
    [13, false, [2], [13, 7, 13, 8, 10, 8, 9, 7, 5, 10, 13]],
  ])('area %i', (key, wake, hds, hp) => {
    const { table, area } = atTheHill()
    table.do('area.fight', { id: area(key).id, wake })
    expect(table.foes.map((foe) => foe.hp)).toEqual(hp)
    expect(groupsOf(table.state, table.fight).map(({ hd }) => hd)).toEqual(hds)
    expect(table.state.place).toMatchObject({ terrain: 'underworld', depth: 1 })
  })

  it.each([
    ['clear', 'Mnór', [15, 14, 6]],
    ['desert', 'Mnór', [15, 14, 6]],
    ['jungle', 'Feshénga', [24, 25, 16]],
    ['mountain', "Hyahyú'u", [16, 17, 10]],
  ] as const)('in %s terrain the tower holds %s, even for a party that comes up from below', (terrain, name, hp) => {
    const { table, area } = atTheHill()
    table.do('place.set', { terrain }).do('area.enter', { id: area(3).id })
    table.do('area.fight', { id: area(4).id }, [2, 1])
    expect(table.group().creature.name).toBe(name)
    expect(table.foes.map((foe) => foe.hp)).toEqual(hp)
    expect(table.state.place.terrain).toBe(terrain)
  })

  it('the tower’s Mnór flee when hit for 4, with no check of morale', () => {
    const { table, area } = atTheHill()
    table
      .do('area.fight', { id: area(4).id }, [1, 1, 1, 1])
      .begin('Ana')
      .hurt('a', 5)
    expect(table.prompts('flight')).toHaveLength(1)
    expect(table.prompts('morale')).toEqual([])
  })

  it('its Dnélu put initiative at Disadvantage', () => {
    const { table, area } = atTheHill()
    table.do('area.fight', { id: area(4).id, choiceId: 'dnelu' }).answer('surprise', 'neither')
    table.do('fight.next', {}, [1, 19, 2, 3])
    expect(Object.keys(table.fight.early)).toEqual([table.pc('Bel').id])
  })
})

describe('an area remembers', () => {
  it('the wounds of those left after a retreat', () => {
    const { table, area } = atTheHill()
    table
      .do('area.fight', { id: area(8).id })
      .begin('Ana')
      .hurt('a b', 6)
      .do('fight.end', { retreat: true })
    table.do('area.fight', { id: area(6).id }).do('area.fight', { id: area(8).id })
    expect(table.foes).toHaveLength(15)
    expect([table.foe('a').hp, table.foe('b').hp, table.foe('b').maxHp]).toEqual([0, 3, 9])
  })

  it('that its foes are beaten, until it is restocked', () => {
    const { table, area } = atTheHill()
    const { id } = area(7)
    table.do('area.fight', { id }).hurt('a', 99).do('fight.end', {})
    expect(() => table.do('area.fight', { id })).toThrow('nobody to fight in area 7')
    table.do('area.restock', { id }).do('area.fight', { id })
    expect(table.foe('a').hp).toBe(28)
  })

  it('the Mrúr that rise behind the party', () => {
    const { table, area } = atTheHill()
    table
      .do('area.fight', { id: area(6).id })
      .begin('Ana')
      .hurt('a b c d e f g h i', 9)
      .do('fight.end', {})
    expect(survivorsIn(table.state, area(6))).toEqual([])
    expect(timersIn(table.state, area(6))).toHaveLength(9)
    table
      .do('place.set', { safe: true })
      .pass(20)
      .do('area.fight', { id: area(6).id })
    expect(table.foes.map(({ hp }) => hp)).toEqual([2, 3, 4, 2, 5, 2, 4, 4, 2])
  })

  it('a statue that slept through the fight', () => {
    const { table, area } = atTheHill()
    const { id } = area(8)
    table.do('area.fight', { id }).do('fight.end', {}).do('area.fight', { id, wake: true })
    expect(table.foes.map(({ hp, hidden }) => [hp, hidden])).toEqual([[52, undefined]])
    table.do('fight.end', {})
    expect(hasFoesAsleep(table.state, area(8))).toBe(false)
  })

  it('a statue that was woken from within the fight', () => {
    const { table, area } = atTheHill()
    table.do('area.fight', { id: area(8).id })
    table.do('group.edit', { id: table.fight.groupIds[1] ?? '', dormant: false }).hurt('o', 99)
    expect(hasFoesAsleep(table.do('fight.end', {}).state, area(8))).toBe(false)
  })

  it('a statue that was woken and destroyed', () => {
    const { table, area } = atTheHill()
    const { id } = area(8)
    table.do('area.fight', { id }).do('area.fight', { id, wake: true }).hurt('o', 99).do('fight.end', {})
    expect(hasFoesAsleep(table.state, area(8))).toBe(false)
  })
})
