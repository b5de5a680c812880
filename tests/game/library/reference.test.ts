import { describe, expect, it } from 'vitest'
import { seededDice } from '#game/dice/dice'
import { keyOf } from '#game/library/article'
import { catalogue } from '#game/library/catalogue'
import { openLibrary } from '#game/library/library'
import { convert, unitNamed } from '#game/library/reference/units'
import { searcher } from '#game/library/search'
import { linksOf } from '#game/tables/links'
import { rowOdds } from '#game/tables/odds'
import { tellTable } from '#game/tables/tell'
import { rulebook } from '#main/rulebook'
import { found } from '../table'

const library = openLibrary(rulebook)
const search = searcher(catalogue(library))

it('has the 59 legions, arm by arm', () => {
  const counts: Record<string, number> = {}
  for (const { arm } of rulebook.legions) counts[arm] = (counts[arm] ?? 0) + 1
  expect(Object.values(counts)).toEqual([19, 19, 2, 4, 5, 3, 3, 2, 2])
  expect(library.table('legion').rows).toHaveLength(59)
  expect(search('9th medium')[0].name).toBe('Battalions of the Seal of the Worm')
})

it('gives every entry a key of its own', () => {
  const keys = catalogue(library).map(keyOf)
  expect(keys.filter((key, index) => keys.indexOf(key) < index)).toEqual([])
})

it.each(library.tables().map((table) => [table.id, table] as const))('can read every row of %s', (_, table) => {
  for (const { kind, id } of linksOf(table)) expect(library[kind](id).id).toBe(id)
  for (const { min: total } of table.rows)
    expect(tellTable(seededDice(total), library, table, { total }).text).toMatch(/^[^[\]]+$/)
  expect(rowOdds(table)?.reduce((sum, chance) => sum + chance)).toBeCloseTo(1)
})

it.each([
  ['oofa', 'rule', 'Out of Action'],
  ['penom', 'lore', 'Penóm'],
  ['pe choi', 'creature', 'Pé Chói'],
  ['flame legion searing', 'legion', 'Legion of Searing Flame'],
  ['encumberance', 'rule', 'Encumbrance'],
  ['npc', 'generator', 'Ready NPC'],
])('finds %s', (text, kind, name) => expect(search(text)[0]).toMatchObject({ kind, name }))

describe('units', () => {
  it.each([
    ['tsan', 'miles', 0.82],
    ['dhaiba', 'ft', 4.37],
    ['hoi', 'in', 5.25],
    ['choptse', 'in', 0.52],
    ['pse', 'lb', 1.65],
    ['epu', 'lb', 3307],
    ['mlo', 'oz', 0.132],
    ['tnung', 'oz', 0.0066],
    ['day', 'tenmre', 8],
    ['tenmre', 'kiren', 6],
    ['yom', 'sivel', 20],
    ['kaitar', 'qirgal', 400],
  ])('makes one %s, in %s, the book’s %d', (from, to, printed) => {
    const converted = convert(1, found(unitNamed(from), from)).find(({ unit }) => unit === unitNamed(to))
    expect(Math.abs(found(converted, to).amount / printed - 1)).toBeLessThan(0.011)
  })
})
