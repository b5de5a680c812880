import { describe, expect, it } from 'vitest'
import { armourDieFor, isTrainedFor, loadOf } from '#game/characters/equipment'
import { testFor } from '#game/characters/tests'
import { rulebook } from '#main/rulebook'
import { alone, sample, type Table } from '../table'

const edges = (table: Table) =>
  (['attack', 'defence', 'save'] as const).map(
    (kind) => testFor(rulebook, table.pc('Ana'), { kind, attribute: 'STR' }).edge,
  )
const pools = ({ state }: Table) => Object.values(state.characters).map(({ armour }) => armour)

describe('training', () => {
  it.each([
    [
      'agent',
      'short-chlen light-crossbow light-armour small-shield helmet',
      'long-chlen longbow medium-armour large-shield',
    ],
    ['barbarian', 'two-handed-steel heavy-crossbow light-armour large-shield', 'medium-armour'],
    ['dilettante', 'long-chlen longbow light-armour large-shield', 'two-handed-chlen medium-armour'],
    ['priest', 'small-chlen staff sling cloth-armour', 'short-chlen light-armour small-shield'],
    ['scout', 'long-chlen heavy-crossbow light-armour small-shield', 'two-handed-chlen medium-armour large-shield'],
    ['shaman', 'small-chlen staff cloth-armour', 'short-chlen light-armour'],
    ['sorcerer', 'small-chlen staff cloth-armour', 'short-chlen light-armour'],
    ['warrior', 'two-handed-steel heavy-crossbow heavy-armour-steel large-shield helmet', ''],
  ])('lets a %s use %s', (calling, allowed, barred) => {
    const ana = alone({ class: calling }).pc('Ana')
    const usable = `${allowed} ${barred}`
      .trim()
      .split(' ')
      .filter((id) => isTrainedFor(rulebook, ana, rulebook.gear[id]))
    expect(usable.join(' ')).toBe(allowed)
  })

  it('widens the list for followers of the war gods', () => {
    const usable = (calling: string) =>
      ['short-chlen', 'long-chlen', 'light-armour'].map((id) =>
        isTrainedFor(rulebook, { ...alone({ class: calling }).pc('Ana'), warGod: true }, rulebook.gear[id]),
      )
    expect([usable('priest'), usable('sorcerer')]).toEqual([
      [true, false, false],
      [true, true, true],
    ])
  })

  it.each([
    { gear: ['long-chlen'] },
    { gear: ['heavy-armour'] },
    { gear: ['two-handed-chlen'], class: 'warrior', species: 'tinaliya' },
  ])('puts attack and defence at Disadvantage for %j, until it is put away', (sheet) => {
    const table = alone(sheet)
    expect(edges(table)).toEqual(['disadvantage', 'disadvantage', undefined])
    expect(edges(table.editItem('Ana', sheet.gear[0], { inUse: false }))).toEqual([undefined, undefined, undefined])
  })

  it('lets a Barbarian defend with Advantage while unarmoured, shield or no', () => {
    expect(edges(alone({ class: 'barbarian', gear: ['large-shield'] }))[1]).toBe('advantage')
    expect(edges(alone({ class: 'barbarian', gear: ['light-armour'] }))[1]).toBeUndefined()
  })
})

describe('encumbrance', () => {
  const carrying = (ropes: number, ...more: string[]) =>
    alone({ scores: { STR: 4 }, gear: [...Array(ropes).fill('rope'), ...more] })

  it('puts every test at Disadvantage past STR items', () => {
    expect(edges(carrying(4))).toEqual([undefined, undefined, undefined])
    expect(edges(carrying(5))).toEqual(['disadvantage', 'disadvantage', 'disadvantage'])
  })

  it('allows two more with a backpack, which weighs nothing, and never more than double STR', () => {
    expect(loadOf(carrying(6, 'backpack', 'backpack').pc('Ana'))).toEqual({ carried: 6, limit: 6, most: 8 })
  })

  it('goes by STR as it stands', () => {
    const table = carrying(4)
    expect(edges(table.do('character.edit', { id: table.pc('Ana').id, drained: { STR: 1 } }))[2]).toBe('disadvantage')
  })
})

describe('armour', () => {
  it.each([
    ['human', [], 0],
    ['ahoggya', [], 6],
    ['shen', [], 4],
    ['ahoggya', ['cloth-armour'], 8],
    ['shen', ['medium-armour'], 10],
  ])('gives a %s in %j a d%i', (species, gear, die) => {
    expect(armourDieFor(rulebook, alone({ species, gear }).pc('Ana'))).toBe(die)
  })

  it('goes up a size for each plus', () => {
    const table = alone({ gear: ['medium-armour'] }).editItem('Ana', 'medium-armour', { bonus: 2 })
    expect(armourDieFor(rulebook, table.pc('Ana'))).toBe(12)
  })

  it.each([
    ['agent', 'medium-armour', [1], 1],
    ['warrior', 'medium-armour', [1, 6], 6],
    ['warrior', 'medium-armour', [1, 1], 1],
    ['agent', 'medium-armour-steel', [3, 7], 7],
    ['warrior', 'medium-armour-steel', [1, 4, 1, 2], 4],
  ])('rolls a %s’s %s as %j for a pool of %i', (calling, armour, faces, pool) => {
    const table = alone({ class: calling, gear: [armour] })
      .add(1, 'Thug')
      .answer('armour', {}, faces)
    expect([pools(table), table.thrown.length]).toEqual([[pool], faces.length])
  })

  it('carries a spent pool between fights, until an hour’s rest', () => {
    const table = sample()
      .add(1, 'Thug')
      .answer('armour', [3, 5, 4, 3])
      .hurt('Kágesh', 6)
      .do('fight.end')
      .add(1, 'Thug')
    expect([pools(table), table.pc('Kágesh').hp, table.prompts('armour')]).toEqual([[0, 5, 4, 3], 7, []])
    table.do('fight.end').do('time.rest', { length: 'rest' }).add(1, 'Thug')
    expect(table.ask('armour').detail).toBe('Kágesh d8, Mísa d6, Chtík d6, Visán d4')
  })

  it('rolls a pool that nobody entered when the first blow lands', () => {
    const table = alone({ gear: ['light-armour'] }).hurt('Ana', 5, {}, [3])
    expect(table.pc('Ana')).toMatchObject({ armour: 0, hp: 48 })
  })

  it('by house rule rolls for every fight, a 1 or 2 shrinking the die until a rest', () => {
    const table = sample().rules({ armour: 'per-fight' }).add(1, 'Thug').answer('armour', [2, 3, 1, 2])
    expect(table.do('fight.end').add(1, 'Thug').ask('armour').detail).toBe('Kágesh d6, Mísa d6, Chtík d4')
    table.do('fight.end').do('time.rest', { length: 'rest' }).add(1, 'Thug')
    expect(table.ask('armour').detail).toBe('Kágesh d8, Mísa d6, Chtík d6, Visán d4')
  })
})
