import { describe, expect, it } from 'vitest'
import { houseRulesSchema } from '#game/core/schema'
import { seededDice, typedFirst } from '#game/dice/dice'
import { dealCard } from '#game/encounters/card'
import { catalogue } from '#game/library/catalogue'
import type { Table } from '#game/tables/schema'
import { tellTable } from '#game/tables/tell'
import { loaded, span } from '../table'
import { libraryWith, ownTable } from './own'

const tell = (tables: Table[], ...faces: number[]) => tellTable(loaded(...faces), libraryWith(...tables), tables[0])
const saying = (id: string, text: string, more = {}) => ownTable(id, '1', [text], more)

describe('a row’s text', () => {
  it('rolls its dice in place, and counts the creatures that follow them', () => {
    const { text, creatures } = tell([saying('a', '[[2d6]] [[creature:qol]] and 3 [[creature:mrur|dead men]]')], 2, 5)
    expect(text).toBe('7 Qól and 3 dead men')
    expect(creatures).toMatchObject([
      { creature: 'qol', count: 7 },
      { creature: 'mrur', count: 3 },
    ])
  })

  it('takes no count from dice that measure something else', () => {
    expect(tell([saying('a', '[[d6]] miles off, [[creature:qol]]')], 4).creatures).toEqual([{ creature: 'qol' }])
  })

  it('follows links to the book’s tables and to archived ones, which are not listed', () => {
    const tables = [saying('a', '[[table:b]] of [[table:deity]]'), saying('b', 'A shrine', { archived: true })]
    expect(tell(tables, 9).text).toBe('A shrine of Sárku')
    const own = catalogue(libraryWith(...tables)).filter((each) => each.kind === 'table' && each.own)
    expect(own.map(({ id }) => id)).toEqual(['a'])
  })

  it('reads a link that leads nowhere as plain text', () => {
    const text = '[[table:gone]], [[creature:constructor]], [[Some note]], [[2000d6]]'
    expect(tell([saying('a', text)])).toMatchObject({ text: 'gone, constructor, Some note, 2000d6', creatures: [] })
  })

  it('nests 20 deep and no deeper', () => {
    const chain = (length: number) =>
      span(0, length).map((at) => saying(`t${at}`, at < length ? `[[table:t${at + 1}]]` : 'The end'))
    expect(tell(chain(20)).text).toBe('The end')
    expect(() => tell(chain(21))).toThrow('at most 20 deep')
  })

  it('names a loop, but lets a table call on itself while it has a way out', () => {
    expect(() => tell([saying('a', '[[table:b]]'), saying('b', '[[table:a]]')])).toThrow('loop: B → A → B')
    const twice = ownTable('a', 'd2', ['gold', '[[table:a]] and [[table:a]]'])
    expect(tell([twice], 2, 1, 1).text).toBe('gold and gold')
  })

  it('refuses a result that doubles at every level', () => {
    const tables = span(0, 15).map((at) => saying(`t${at}`, `[[table:t${at + 1}]][[table:t${at + 1}]]`))
    expect(() => tell(tables)).toThrow('at most 1,000 tables')
  })
})

describe('totals', () => {
  const rows: [number, number][] = [
    [3, 6],
    [8, 11],
  ]
  const read = (more: object, total: number) =>
    tellTable(loaded(), libraryWith(), ownTable('a', '2d6', rows, more), { total })

  it('reads a d66 as tens and units', () => {
    expect(
      tell(
        [
          ownTable('a', 'd66', [
            [11, 34],
            [35, 66],
          ]),
        ],
        3,
        5,
      ),
    ).toMatchObject({ total: 35, text: '35' })
  })

  it('reads the end rows past the ends of an open table only', () => {
    expect([-1, 15].map((total) => read({ openEnded: true }, total).text)).toEqual(['3', '8'])
    expect(() => read({}, 15)).toThrow('runs from 3 to 11')
  })

  it('rerolls a gap, and refuses one that is typed', () => {
    expect(tell([ownTable('a', '2d6', rows)], 3, 4, 4, 4).total).toBe(8)
    expect(() => read({ openEnded: true }, 7)).toThrow('skip that total')
  })
})

describe('an encounter card from a row of text', () => {
  const cardOf = (text: string, ...faces: number[]) => {
    const table = saying('a', text)
    const state = { houseRules: houseRulesSchema.parse({}) }
    return dealCard(
      { dice: typedFirst(faces, seededDice(1)), library: libraryWith(table), state, newId: () => 'x' },
      table,
      {},
    )
  }

  it('has a group for each creature, and the words as its note', () => {
    const { bands, note } = cardOf('[[d8]] [[creature:bandits]] and 1 [[creature:priests]] at a ford', 5)
    expect(bands.map(({ number, creature }) => `${number.value} ${creature.value.id}`)).toEqual([
      '5 bandits',
      '1 priests',
    ])
    expect([bands[0].numberDice, note]).toEqual(['d8', '5 Bandits and 1 Priests at a ford'])
  })

  it('is a scene when no creature is found', () => {
    expect(cardOf('[[d4]] [[creature:gone]]', 2)).toMatchObject({ bands: [], scene: { value: '2 gone' } })
  })

  it('is offered for a table that only leads to creatures', () => {
    const listings = catalogue(libraryWith(saying('a', '[[table:b]]'), saying('b', '[[table:forest]]')))
    expect(listings.find(({ id }) => id === 'a')).toMatchObject({ encounters: true })
  })
})
