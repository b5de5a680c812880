import { createPinia, setActivePinia } from 'pinia'
import { describe, expect, it, vi } from 'vitest'
import { catalogue } from '#game/library/catalogue'
import { openLibrary } from '#game/library/library'
import { searcher } from '#game/library/search'
import { rulebook } from '#main/rulebook'
import { interpret } from '../../../src/renderer/referee/command-line/interpret'
import { sample } from '../../game/table'

vi.mock('../../../src/renderer/bridge/referee', () => ({ bridge: {} }))

setActivePinia(createPinia())

const listings = catalogue(openLibrary(rulebook))
const search = searcher(listings)
const library = { search, tables: [], findCreatures: (text) => search(text).filter(({ kind }) => kind === 'creature') }

/** Twenty-eight Mrúr of 8 HP, lettered a to ab, on Mísa's turn. */
function fight() {
  const table = sample()
    .add(28, 'mrur', { hp: Array(28).fill(8) })
    .begin('Mísa')
    .answer('armour', [3, 5, 4, 3])
  const readings = (line) =>
    interpret(line, {
      view: table.view,
      library,
      screen: { draw: {} },
      session: {},
      run: (...call) => table.do(...call),
    })
  const read = (line) => readings(line)[0]
  return { table, readings, read, enter: (line) => (read(line).run(), table) }
}

describe('damage and healing', () => {
  it.each([
    ['b5', { b: 3 }],
    ['B 5', { b: 3 }],
    ['b -5', { b: 3 }],
    ['b c f 5', { b: 3, c: 3, f: 3, d: 8 }],
    ['aa5', { aa: 3, a: 8 }],
    ['y-aa 2', { x: 8, y: 6, z: 6, aa: 6, ab: 8 }],
    ['d 5', { d: 3 }],
    ['d8 = 5', { d: 8 }],
    ['b3!', { b: 2 }],
    ['b c 2d6 = 1 2', { b: 5, c: 5 }],
    ['* 1', { a: 7, ab: 7 }],
  ])('%s', (line, expected) => {
    const table = fight().enter(line)
    expect(Object.fromEntries(Object.keys(expected).map((letter) => [letter, table.foe(letter).hp]))).toEqual(expected)
  })

  it('takes seats by number, through armour unless told otherwise', () => {
    const { enter, read } = fight()
    expect(read('3 6').preview).toBe('Chtík takes 6: armour 4 → 0, HP 8 → 6')
    expect(enter('3 6').pc('Chtík').hp).toBe(6)
    expect(enter('3 +1').pc('Chtík').hp).toBe(7)
    expect(enter('1 2 direct').pc('Kágesh')).toMatchObject({ hp: 8, armour: 3 })
  })

  it('keeps the burned from rising', () => {
    expect(fight().enter('b8 fire').foe('b').laidToRest).toBe(true)
  })

  it('does nothing for a letter or seat that nobody has', () => {
    for (const line of ['zz8', '9 4', 'b zz 8']) expect(fight().read(line).run, line).toBeUndefined()
  })
})

it('plays a foe’s blow and a character’s attack', () => {
  const { enter } = fight()
  expect(enter('b>1 2!').pc('Kágesh')).toMatchObject({ hp: 9, armour: 0 })
  expect(enter('2>c = 7 5').foe('c').hp).toBe(3)
})

it('reads a whole word as a condition, and part of one as a creature', () => {
  const { read, enter } = fight()
  expect(read('2 pr').preview).toMatch(/^Add 2 Priests/)
  expect(enter('2 prone 3').conditions('Mísa')).toEqual(['Prone'])
})

it.each(['hluss', 'ruun', 'pe choi', 'feshnega'])('looks up %s', (line) => {
  expect(fight().read(line).preview).toMatch(/(Hlǘss|Ru'ún|Pé Chói|Feshénga)/)
})

it('takes damage typed after the fight for a slip, not for an action that starts with that letter', () => {
  const { table, read } = fight()
  table.do('fight.end')
  for (const line of ['a3', 'a 3', 't 8', 'a-b 12', 'a b 12', 'a-b 2d6']) expect(read(line).run, line).toBeUndefined()
  expect(read('e 8').preview).toBe('Roll an encounter, with a total of 8')
})

it('offers a character once', () => {
  const offered = fight()
    .readings('kagesh')
    .filter(({ preview }) => preview.includes('Kágesh'))
  expect(offered.map(({ preview }) => preview)).toEqual(['Open Kágesh (character)'])
})

it.each([
  ['turn', 10],
  ['wait 3 hours', 180],
  ['wait 2 rounds', 2],
  ['rest', 60],
])('%s passes %i minutes', (line, minutes) => {
  expect(fight().enter(line).state.clock).toBe(480 + minutes)
})

it('refuses dice that a prompt has no use for', () => {
  const { table, enter } = fight()
  table.add(1, 'qol').do('fight.morale')
  expect(() => enter('= 3 5 4 3')).toThrow('takes only 1 die')
})
