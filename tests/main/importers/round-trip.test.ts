import fc from 'fast-check'
import Papa from 'papaparse'
import { describe, expect, test } from 'vitest'
import { creatureSchema } from '#game/library/creature-schema'
import { ownEntriesSchema } from '#game/library/schema'
import { tableSchema } from '#game/tables/schema'
import { bundleOf, SHELVES, type Bundle, type Entry } from '#game/workshop/shelves'
import type { ExportFormat } from '#ipc/workshop'
import { exportEntries } from '#main/importers/export'
import { rulebook } from '#main/rulebook'
import { read } from './reading'

const NOTHING = bundleOf(() => [])
const book = bundleOf((shelf) =>
  Object.values<Entry>(rulebook[shelf]).map((entry) => ({ ...entry, id: `my-${entry.id}` })),
)

function exported(format: ExportFormat, part: Partial<Bundle>, ids?: string[]): string {
  const bundle = { ...NOTHING, ...part }
  const own = ownEntriesSchema.parse(
    Object.fromEntries(
      SHELVES.map((shelf) => [shelf, Object.fromEntries(bundle[shelf].map((entry) => [entry.id, entry]))]),
    ),
  )
  return exportEntries(own, format, ids ?? SHELVES.flatMap((shelf) => bundle[shelf].map(({ id }) => id)))
}

const expectRoundTrip = (format: ExportFormat, part: Partial<Bundle>) =>
  expect(read(exported(format, part)).bundle).toEqual({ ...NOTHING, ...part })

const awkward = fc
  .array(
    fc.constantFrom(
      ...'=+-@\'"|\\*_`<>&#;,[]()é \t\n',

      '[[2d6]]',
      '<br>',
      '&amp;',
      '-->',
      'AC 6, HD 2',
      'word',
      '1.',
    ),
    { maxLength: 8 },
  )
  .map((parts) => parts.join(''))

describe.each(['markdown', 'csv', 'pack'] as const)('%s', (format) => {
  test('brings back a copy of every creature in the book', () => expectRoundTrip(format, { creatures: book.creatures }))
  test('brings back a copy of every table in the book', () => expectRoundTrip(format, { tables: book.tables }))

  test('brings back awkward text exactly', () => {
    const property = fc.property(awkward, awkward, (text, more) => {
      const name = `${text}x${more}`
      const rows = [
        { min: -2, max: -1, text },
        { min: 0, max: 3, text: more },
      ]
      expectRoundTrip(format, {
        tables: ['a', 'b'].map((id) => tableSchema.parse({ id, name, dice: 'd6-3', notes: more, rows })),
      })
      expectRoundTrip(format, {
        creatures: [creatureSchema.parse({ id: 'a', name, type: 'beast', hd: [2], description: text, notes: more })],
      })
    })
    fc.assert(property, { seed: 7, numRuns: 150 })
  })
})

test('a pack holds everything, and brings along what a table links to', () => {
  expectRoundTrip('pack', book)
  const creatures = [creatureSchema.parse({ id: 'eel', name: 'Eel', type: 'beast', hd: [1] })]
  const tables = [
    tableSchema.parse({ id: 'marsh', name: 'Marsh', dice: 'd2', rows: [{ min: 1, max: 2, text: '[[creature:eel]]' }] }),
  ]
  expect(read(exported('pack', { creatures, tables }, ['marsh'])).bundle).toEqual({ ...NOTHING, creatures, tables })
})

test('no cell of a CSV can run as a formula', () => {
  const creatures = ['=1+1', '+1', '-1', '@SUM(A1)', '\t=1', '=1\n+1'].map((text, at) =>
    creatureSchema.parse({ id: `c${at}`, name: text, type: 'beast', hd: [1], description: text }),
  )
  const cells = Papa.parse<string[]>(exported('csv', { creatures })).data.flat()
  expect(cells).toContain("'=1+1")
  expect(cells.filter((cell) => /^\s*[=+\-@]/.test(cell))).toEqual([])
})

test('changes made in a spreadsheet come back, and the abilities with them', () => {
  const creatures = book.creatures.filter(({ id }) => id === 'my-qol')
  const edited = exported('csv', { creatures }).replace('Qól,1,', 'Great Qól,3,')
  expect(read(edited).creatures).toEqual([{ ...creatures[0], name: 'Great Qól', hd: [3] }])
})
