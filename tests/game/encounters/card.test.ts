import { describe, expect, it } from 'vitest'
import { currentEncounter, penaltyRange, titleOf } from '#game/encounters/card'
import { alone, found, sample, type Table } from '../table'

const card = ({ state }: Table) => found(currentEncounter(state), 'a card')
const band = (table: Table, index = 0) => card(table).bands[index]
const hp = (table: Table) => band(table).members.value.map((member) => member.hp)

/** Clear terrain 5, two of them: HP 6 with armour 4, HP 15 with armour 2, calling for reinforcements. */
const twoMnor = () => sample().do('encounter.roll', {}, [5, 2, 1, 2, 3, 4, 4, 5, 6, 2, 7])

describe('rolling a card', () => {
  it('finishes it in one step, with the dice behind each part', () => {
    const table = twoMnor()
    expect(card(table)).toMatchObject({
      source: { tableId: 'clear', total: 5 },
      distance: { value: 'far' },
      reaction: { value: 'Call for reinforcements', dice: [[8, 7]] },
    })
    expect(band(table)).toMatchObject({
      creature: { value: { name: 'Mnór' }, dice: [[12, 5]] },
      number: { value: 2, dice: [[6, 2]] },
      hd: { value: 3 },
      members: {
        value: [
          { hp: 6, armour: 4 },
          { hp: 15, armour: 2 },
        ],
      },
    })
    expect(table.thrown).toEqual([12, 6, 8, 8, 8, 4, 8, 8, 8, 4, 8])
  })

  it('gives the least and most that the party will add to its dice', () => {
    expect(penaltyRange(alone().join('Bo', { level: 4 }).state, 3)).toEqual([0, 2])
  })

  it('uses the party’s depth underground, where things start Nearby', () => {
    const table = alone().do('place.set', { terrain: 'underworld', depth: 3 }).do('encounter.roll', {}, [10, 10, 1])
    expect(card(table)).toMatchObject({ source: { total: 21, depth: 3 }, distance: { value: 'nearby' } })
    expect(band(table).creature.value.name).toBe('Ssú')
  })

  it('takes a total rolled by hand, and refuses one that is not on the table', () => {
    const table = alone().do('encounter.roll', { tableId: 'underworld', total: 93 })
    expect(titleOf(card(table))).toBe('1 Ngóro')
    expect(() => table.do('encounter.roll', { total: 13 })).toThrow('runs from 1 to 12')
  })

  it('gives a scene nobody to fight', () => {
    const table = alone().do('encounter.roll', { tableId: 'desert', total: 3 })
    expect(titleOf(card(table))).toBe('Oasis')
    expect(() => table.do('encounter.fight')).toThrow('nobody on this card')
  })

  it('has no table for a town', () => {
    expect(() => alone().do('place.set', { terrain: 'town' }).do('encounter.roll')).toThrow('no encounter table')
  })

  it('mixes a second roll into the card, and drops a group from it', () => {
    const table = twoMnor().do('encounter.roll', { total: 2, mix: true }, [3])
    expect(titleOf(card(table))).toBe('2 Mnór and 3 Dnélu')
    expect(titleOf(card(table.do('encounter.removeBand', { id: band(table).id })))).toBe('3 Dnélu')
  })

  it('builds one from scratch', () => {
    const table = alone().do('encounter.addBand', { creatureId: 'qol', number: 14 })
    table.do('encounter.addBand', { creatureId: 'sro' }, [6])
    expect(titleOf(card(table))).toBe('14 Qól and 1 Sró')
    expect(band(table, 1).hd.value).toBe(13)
  })
})

describe('changing a card', () => {
  it('keeps a locked creature through a new roll, and rolls the rest', () => {
    const table = twoMnor()
    table.do('encounter.lock', { bandId: band(table).id, part: 'creature', locked: true }).do('encounter.roll', {}, [5])
    expect(titleOf(card(table))).toBe('5 Mnór')
    expect(Object.keys(table.state.encounters)).toHaveLength(1)
  })

  it('keeps a locked number, HD, HP, distance and reaction for whatever comes next', () => {
    const table = twoMnor().do('encounter.edit', { distance: 'close', reaction: 'Asleep' })
    for (const part of ['number', 'hd', 'members', 'distance', 'reaction'] as const)
      table.do('encounter.lock', { bandId: band(table).id, part, locked: true })
    table.do('encounter.roll', {}, [2])
    expect(table.thrown).toEqual([12])
    expect([titleOf(card(table)), band(table).hd.value, hp(table)]).toEqual(['2 Dnélu', 3, [6, 15]])
    expect(card(table)).toMatchObject({ distance: { value: 'close' }, reaction: { value: 'Asleep' } })
  })

  it('rolls a part again once it is unlocked', () => {
    const table = twoMnor()
    for (const locked of [true, false]) table.do('encounter.lock', { bandId: band(table).id, part: 'number', locked })
    expect(titleOf(card(table.do('encounter.roll', {}, [2, 6])))).toBe('6 Dnélu')
  })

  it('rerolls the number without disturbing those already there', () => {
    const table = twoMnor()
    table.do('encounter.rerollBand', { id: band(table).id, part: 'number' }, [3, 8, 8, 8, 1])
    expect(hp(table)).toEqual([6, 15, 24])
  })

  it('rerolls the creature, the HP or the reaction alone', () => {
    const table = twoMnor()
    table.do('encounter.rerollBand', { id: band(table).id, part: 'creature' }, [2, 1])
    expect([titleOf(card(table)), card(table).reaction.value]).toEqual(['1 Dnélu', 'Call for reinforcements'])
    table.do('encounter.rerollBand', { id: band(table).id, part: 'members', method: 'maximum' })
    expect(hp(table)).toEqual([32])
    expect(card(table.do('encounter.edit', { rerollReaction: true }, [3])).reaction.value).toBe('Offer to trade')
  })

  it('rerolls a hand-built group at the party’s depth', () => {
    const table = alone()
      .do('place.set', { terrain: 'underworld', depth: 2 })
      .do('encounter.addBand', { creatureId: 'qol' })
    table.do('encounter.rerollBand', { id: band(table).id, part: 'creature' }, [6, 5])
    expect(band(table).creature.value.name).toBe('Kúrgha')
  })

  it('takes a typed number, HD, HP or creature, with no dice behind it', () => {
    const table = twoMnor()
    const { id } = band(table)
    table.do('encounter.editBand', { id, number: 1 })
    expect([band(table).number, hp(table)]).toEqual([{ value: 1, dice: [] }, [6]])
    table.do('encounter.editBand', { id, hd: 2 }, [7, 7])
    expect(band(table).members.value).toEqual([{ hp: 14, armour: 0 }])
    expect(hp(table.do('encounter.editBand', { id, member: { index: 0, hp: 9 } }))).toEqual([9])
    expect(() => table.do('encounter.editBand', { id, member: { index: 1, hp: 9 } })).toThrow('no longer on the card')
    expect(titleOf(card(table.do('encounter.editBand', { id, creatureId: 'lri' }, [4])))).toBe('4 Lrí')
  })

  it('holds a card to the limit of a fight, however it got there', () => {
    const table = alone().do('encounter.addBand', { creatureId: 'kuni', number: 600 })
    expect(() => table.do('encounter.editBand', { id: band(table).id, number: 1001 })).toThrow('at most 1,000')
  })

  it('swaps to the other side of “A or B” and back', () => {
    const table = alone().do('encounter.roll', { tableId: 'forest', total: 1 }, [1, 2])
    expect(titleOf(card(table.do('encounter.swap', {}, [3])))).toBe('3 Kǘni')
    expect(titleOf(card(table.do('encounter.swap', {}, [4])))).toBe('4 Chnéhl')
    table.do('encounter.roll', { tableId: 'water', total: 7 }, [1])
    expect(titleOf(card(table.do('encounter.swap')))).toBe('Battle')
    expect(() => twoMnor().do('encounter.swap')).toThrow('only one result')
  })
})

describe('using a card', () => {
  it('starts a fight with exactly what is on it', () => {
    const table = twoMnor()
    table.do('encounter.editBand', { id: band(table).id, alias: 'Shapes' }).do('encounter.fight')
    expect(table.foes).toMatchObject([
      { letter: 'a', hp: 6, armour: 4 },
      { letter: 'b', hp: 15, armour: 2 },
    ])
    expect(table.group()).toMatchObject({ range: 'far', alias: 'Shapes' })
    expect([table.state.encounters, table.last.scene]).toEqual([{}, { kind: 'fight' }])
  })

  it('joins the fight under way when asked to', () => {
    const table = twoMnor().add(1, 'qol').do('encounter.fight', { joining: true })
    expect(table.foes.map(({ letter }) => letter)).toEqual(['a', 'b', 'c'])
  })

  it('keeps a saved card through other rolls, and opens it again', () => {
    const table = twoMnor()
    const { id } = card(table)
    table.do('encounter.save').do('encounter.roll').do('encounter.open', { id }).do('encounter.roll')
    expect(hp(table.do('encounter.open', { id }))).toEqual([6, 15])
    expect(table.do('encounter.discard', { id }).state.encounters).toEqual({})
  })

  it('logs one and moves on', () => {
    const table = twoMnor().do('encounter.edit', { note: 'traded salt' }).do('encounter.pass')
    expect([table.log, table.state.encounters]).toEqual([['Met 2 Mnór, with no fight: traded salt'], {}])
  })
})
