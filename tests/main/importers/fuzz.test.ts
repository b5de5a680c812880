import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Refusal } from '#game/dice/refusal'
import { ENTRY_SCHEMAS } from '#game/workshop/schema'
import { readingOf } from './reading'

const PIECES = [
  ...'|,;\t\n\n\n "#*-–()[]{}<>:.\\`½0',
  ...[
    '1',
    '2',
    '00',
    '1-3',
    '98-00',
    '12+',
    '2 or less',
    '999999999',
    'd6',
    'd0',
    '2d6',
    'd66',
    '9999d9999',
    'HD',
    'HD 2+1',
    'AC 6, ',
    '#AT 2',
  ],
  ...[
    'Name',
    'Roll',
    'Weight',
    'Table',
    'eel',
    '|---|---|\n',
    '[[',
    ']]',
    '1. ',
    '## ',
    'Petal Screen details',
    '<!-- petal-screen {} -->',
  ],
]
const NAMES = ['x.csv', 'x.md', 'x.txt']

function readsOrRefuses(content: string | Buffer, name: string): void {
  try {
    for (const { shelf, entry } of readingOf(content, name).incoming)
      expect(ENTRY_SCHEMAS[shelf].safeParse(entry).error).toBeUndefined()
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
  }
}

test('any jumble of table and stat-line pieces gives valid entries or a refusal', () => {
  const text = fc.array(fc.constantFrom(...PIECES), { maxLength: 60, size: 'max' }).map((pieces) => pieces.join(''))
  fc.assert(fc.property(text, fc.constantFrom(...NAMES), readsOrRefuses), { seed: 1, numRuns: 2000 })
})

test('so do any bytes, and any JSON in the place of a table’s fields', () => {
  const table = fc.record({
    name: fc.jsonValue(),
    formula: fc.jsonValue(),
    results: fc.array(
      fc.record({ text: fc.string(), range: fc.array(fc.integer(), { maxLength: 2 }), weight: fc.jsonValue() }),
    ),
  })
  const pack = fc.record({
    format: fc.constant('petal-screen-pack'),
    version: fc.constant(1),
    tables: fc.jsonValue(),
    creatures: fc.array(fc.jsonValue()),
  })
  const json = fc.oneof(table, pack, fc.jsonValue()).map((value) => JSON.stringify(value))
  fc.assert(
    fc.property(
      fc.oneof(
        json,
        fc.uint8Array().map((bytes) => Buffer.from(bytes)),
      ),
      fc.constantFrom(...NAMES),
      readsOrRefuses,
    ),
    { seed: 2, numRuns: 500 },
  )
})
