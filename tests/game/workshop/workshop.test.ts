import { describe, expect, test } from 'vitest'
import { currentEncounter, titleOf } from '#game/encounters/card'
import { tableSchema } from '#game/tables/schema'
import { linkProblems } from '#game/workshop/loops'
import { coverageProblems, readSpan, spansByWeight } from '#game/workshop/ranges'
import { readyMadeFrom } from '#game/workshop/ready-made'
import { rulebook } from '#main/rulebook'
import { alone, found, Table } from '../table'

const eel = { id: 'eel', name: 'Eel', type: 'beast' as const, hd: [1] as [number] }
const tableOf = (id: string, text: string) =>
  tableSchema.parse({ id, name: id, dice: 'd2', rows: [{ min: 1, max: 2, text }] })
const marsh = (table = new Table()) =>
  table.do('own.save', { creatures: [eel], tables: [tableOf('marsh', '3 [[creature:eel]]')] })
const met = (table: Table) => titleOf(found(currentEncounter(table.state), 'a card'))

test.each([
  ['01–05', 1, 5],
  ['00', 100, 100],
  ['98-00', 98, 100],
  ['2 or less', -Infinity, 2],
  ['12+', 12, Infinity],
  ['< 4', -Infinity, 3],
  ['1, 2', 1, 2],
  ['-2 to 0', -2, 0],
])('the roll %s', (text, min, max) => expect(readSpan(text)).toEqual({ min, max }))

test('gaps and overlaps are found, but not the holes of a d66', () => {
  const problems = (dice: string, ...spans: string[]) =>
    coverageProblems(
      dice,
      spans.flatMap((span) => readSpan(span) ?? []),
    ).map(({ text }) => text)
  expect(problems('d66', '11-16', '21-36', '41-66')).toEqual([])
  expect(problems('2d6', '1', '2-7', '7-10')).toEqual([
    'Out of reach: 2d6 cannot roll 1.',
    'Overlap: two rows cover 7.',
    'Gap: no row covers 11–12, so it is rolled again.',
  ])
})

test('weights that total 66 are not given to a d66, which is two d6', () =>
  expect(spansByWeight([60, 6]).dice).toBe('d67'))

test('loops and broken links are named', () => {
  const first = tableOf('a', '[[table:b]] [[creature:gone]]')
  const tables = new Map(
    [first, tableOf('b', '[[table:c]]'), tableOf('c', '[[table:a]]')].map((each) => [each.id, each]),
  )
  expect(linkProblems(first, { tables, hasCreature: () => false }).map(({ text }) => text)).toEqual([
    'Loop: a → b → c → a.',
    'Broken link: there is no creature “gone”.',
  ])
})

test('the book’s entries cannot be altered', () => {
  expect(() => new Table().do('own.save', { creatures: [{ ...eel, id: 'mrur' }] })).toThrow('cannot be altered')
})

test('a borrowed venom runs by itself', () => {
  const venom = found(readyMadeFrom(found(rulebook.creatures.qol, 'the Qól'))[0]?.attack, 'its bite')
  const table = alone().do('own.save', { creatures: [{ ...eel, attacks: [venom] }] })
  table.add(1, 'eel').begin().blow('a', 'Ana')
  expect(JSON.stringify(table.ask('save'))).toContain('venom')
})

describe('deleting', () => {
  test('archives a creature that a table names, and the table still works', () => {
    const table = marsh().do('own.delete', { entries: [{ shelf: 'creatures', id: 'eel' }] })
    expect(table.state.own.creatures.eel?.archived).toBe(true)
    expect(met(table.do('encounter.roll', { tableId: 'marsh' }))).toBe('3 Eel')
  })

  test('removes what nothing else names, and gives the region back its terrain’s table', () => {
    const table = marsh().do('place.set', { tableId: 'marsh' })
    table.do('own.delete', {
      entries: [
        { shelf: 'creatures', id: 'eel' },
        { shelf: 'tables', id: 'marsh' },
      ],
    })
    expect(table.state.own).toEqual(new Table().state.own)
    expect(table.state.place.tableId).toBeUndefined()
  })
})

describe('a region’s own table', () => {
  test('serves the generator, and is left behind with the terrain', () => {
    const table = marsh().do('place.set', { terrain: 'town', tableId: 'marsh' })
    expect(met(table.do('encounter.roll'))).toBe('3 Eel')
    expect(table.do('place.set', { terrain: 'forest' }).state.place.tableId).toBeUndefined()
  })

  test('serves the clock', () => {
    const table = marsh().do('place.set', { terrain: 'underworld', tableId: 'marsh' })
    expect(met(table.pass(10, [1]))).toBe('3 Eel')
  })

  test('does not stop the clock when it loops', () => {
    const table = new Table().do('own.save', { tables: [tableOf('knot', '[[table:knot]]')] })
    table.do('place.set', { terrain: 'underworld', tableId: 'knot' }).pass(10, [1])
    expect(table.state.clock).toBe(490)
    expect(table.ask('notice').detail).toContain('loop')
  })
})
