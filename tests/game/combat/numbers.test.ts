import { describe, expect, it } from 'vitest'
import { describeTest, explainTest } from '#game/characters/tests'
import { attackTest, defenceTest, focusOf, isInReach, numbersFor } from '#game/combat/numbers'
import { RANGES } from '#game/core/terms'
import { alone, sample, type Table } from '../table'

const attack = (table: Table, ranged = false, name = 'Ana') =>
  attackTest(table.view, table.pc(name), table.group(), ranged)
const give = (table: Table, name: string, edge: 'advantage' | 'disadvantage') =>
  table.do('condition.add', { targets: [table.pc('Ana').id], rule: { name, edges: [{ edge }] } })

describe('Powerful Opponents', () => {
  it.each([
    [1, 3, 12],
    [3, 5, 12],
    [3, 3, 14],
    [5, 1, 14],
    [1, 18, 1],
  ])('leaves STR 14 at level %i against %i HD needing %i', (level, hd, needed) => {
    const table = alone({ level, scores: { STR: 14 } }).add(1, 'Ogre', { hd })
    expect(describeTest(attack(table))).toBe(`${needed} or less`)
    expect(describeTest(defenceTest(table.view, table.pc('Ana'), table.group(), {}))).toBe(`${needed} or less`)
  })

  it('uses STR in melee and DEX at range, to attack and to defend', () => {
    const table = sample().add(1, 'mnor')
    for (const defending of [false, true])
      expect(numbersFor(table.view, table.pc('Kágesh'), table.group(), defending)).toMatchObject({
        melee: { score: 12 },
        ranged: { score: 5 },
      })
  })

  it('is against the most powerful foe awake, until the referee chooses another', () => {
    const table = alone().add(1, 'qol').add(1, 'mnor').add(1, 'Statue', { hd: 10, dormant: true })
    const focus = () => focusOf(table.state, table.fight)?.creature.name
    expect(focus()).toBe('Mnór')
    table.do('fight.focus', { groupId: table.group('a').id })
    expect(focus()).toBe('Qól')
    table.hurt('a', 50)
    expect(focus()).toBe('Mnór')
  })
})

describe('Advantage', () => {
  it('is cancelled by any Disadvantage, however many there are of each, and every cause is shown', () => {
    const table = give(give(alone().add(1, 'mnor'), 'Blessed', 'advantage'), 'High ground', 'advantage')
    expect(attack(table).edge).toBe('advantage')
    expect(attack(give(table, 'Dizzy', 'disadvantage')).edge).toBeUndefined()
    expect(explainTest(attack(table))).toEqual([
      'STR 10',
      '−2 Powerful Opponent',
      'Advantage: Blessed',
      'Advantage: High ground',
      'Disadvantage: Dizzy',
    ])
  })

  it('goes to the small in melee against the large', () => {
    const edge = (creature: string, ranged?: true) => {
      const table = alone({ species: 'ninin' }).add(1, creature)
      return defenceTest(table.view, table.pc('Ana'), table.group(), { ranged }).edge
    }
    expect([edge('chlen'), edge('chlen', true), edge('mnor')]).toEqual(['advantage', undefined, undefined])
  })

  it('goes against an Urunén’s shots', () => {
    const table = alone({ species: 'urunen', gear: ['sling'] }).add(1, 'Thug')
    expect([attack(table, true).edge, attack(table).edge]).toEqual(['disadvantage', undefined])
  })
})

// For Close, Nearby, Far Away and Distant.
it.each([
  ['sling', 'hard plain hard out'],
  ['short-bow', 'hard plain hard out'],
  ['pistol-crossbow', 'hard plain out out'],
  ['light-crossbow', 'hard plain hard out'],
  ['longbow', 'hard plain plain hard'],
  ['heavy-crossbow', 'hard plain plain hard'],
  ['javelin', 'hard plain hard out'],
  ['spear', 'hard plain plain hard'],
  ['thrown-weapon', 'hard plain out out'],
])('gives the %s its ranges: %s', (weapon, bands) => {
  const shots = RANGES.map((range) => {
    const table = alone({ class: 'warrior', gear: [weapon] }).add(1, 'Thug', { range })
    if (!isInReach(table.pc('Ana'), table.group(), true)) return 'out'
    return attack(table, true).edge === 'disadvantage' ? 'hard' : 'plain'
  })
  expect(shots.join(' ')).toBe(bands)
})

it.each([
  ['heavy-crossbow', ['Cocking the crossbow']],
  ['light-crossbow', []],
])('has the %s cost its shooter’s next action, or not', (weapon, afterAShot) => {
  const table = alone({ class: 'warrior', gear: [weapon] })
    .add(1, 'Thug', { range: 'far' })
    .begin('Ana')
  expect(table.hurt('a', 3).hurt('a', 2).conditions('Ana')).toEqual(afterAShot)
  expect(table.rounds().conditions('Ana')).toEqual(afterAShot)
  expect(table.next().conditions('Ana')).toEqual([])
})

it('warns of a heavy crossbow shot two Rounds running, which then needs cocking again', () => {
  const table = alone({ class: 'warrior', gear: ['heavy-crossbow'] })
    .add(1, 'Thug', { range: 'far' })
    .begin('Ana')
  expect(table.hurt('a', 3).hurt('a', 3).titles('notice')).toEqual([])
  expect(table.rounds().hurt('a', 3).titles('notice')).toEqual(['Ana shot an uncocked crossbow'])
  expect(table.next().conditions('Ana')).toEqual(['Cocking the crossbow'])
})

it('adds a magic weapon’s plus to tests made with it', () => {
  const table = alone({ gear: ['short-chlen'] })
    .editItem('Ana', 'short-chlen', { bonus: 2 })
    .add(1, 'Thug')
  for (const defending of [false, true])
    expect(numbersFor(table.view, table.pc('Ana'), table.group(), defending)).toMatchObject({
      melee: { score: 12 },
      ranged: { score: 10 },
    })
})
