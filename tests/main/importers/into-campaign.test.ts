import { existsSync } from 'node:fs'
import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { importFile } from '#main/hosts/cli/import'
import { bundleFor, matchesFor } from '#main/importers/merge'
import { found, Table } from '../../game/table'
import { scratchFolder } from '../scratch'
import { readingOf } from './reading'

const MARSH = 'd2 Marsh\n1 [[Eel]]\n2 Fog\n\nEel: AC 6, HD 2'

function bring(table: Table, text: string, { replace = false, chosen = [0, 1] } = {}): string[] {
  const { incoming } = readingOf(text)
  const standings = matchesFor(incoming, table.state.own).map(({ standing }) => standing)
  table.do('own.import', { ...bundleFor(incoming, table.state.own, { chosen, replace }), from: 'a file' })
  return standings
}

const marshIn = (table: Table) => found(Object.values(table.state.own.tables)[0], 'the table')
const eelsIn = (table: Table) => Object.values(table.state.own.creatures)

test('one undo takes an import back', () => {
  const table = new Table()
  const before = table.state
  bring(table, MARSH)
  expect(table.log).toEqual(['Imported 1 creature and 1 table from a file'])
  expect(table.undo().state).toEqual(before)
})

test('importing twice adds nothing, and keeps the edits made between', () => {
  const table = new Table()
  expect(bring(table, MARSH)).toEqual(['new', 'new'])
  table.do('own.save', { tables: [{ ...marshIn(table), name: 'Fen' }] })
  const { own } = table.state
  expect(bring(table, MARSH)).toEqual(['edited', 'present'])
  expect(table.state.own).toEqual(own)
})

test('a namesake is added beside the old one, or takes its place and its links when asked', () => {
  const table = new Table()
  bring(table, MARSH)
  const id = eelsIn(table)[0]?.id
  const bigger = MARSH.replace('HD 2', 'HD 5').replace('Fog', 'Rain')
  expect(bring(table, bigger)).toEqual(['namesake', 'namesake'])
  expect(eelsIn(table)).toHaveLength(2)
  bring(table.undo(), bigger, { replace: true })
  expect(eelsIn(table)).toMatchObject([{ id, hd: [5] }])
  expect(marshIn(table).rows.map(({ text }) => text)).toEqual([`[[creature:${id}]]`, 'Rain'])
})

test('a link to an entry that is left out becomes its name', () => {
  const table = new Table()
  bring(table, MARSH, { chosen: [0] })
  expect(marshIn(table).rows[0]?.text).toBe('Eel')
})

test('the command adds 5,000 creatures to a new campaign, once', async () => {
  const folder = await scratchFolder()
  const [file, into] = [join(folder, 'many.csv'), join(folder, 'mine.petal')]
  await writeFile(file, `Name,HD\n${Array.from({ length: 5000 }, (_, at) => `Eel ${at},${(at % 9) + 1}`).join('\n')}`)
  expect((await importFile(file, { into })).added).toBe(5000)
  expect((await importFile(file, { into })).added).toBe(0)
})

test('the command asks for columns that it cannot tell, and creates nothing meanwhile', async () => {
  const folder = await scratchFolder()
  const [file, into] = [join(folder, 'bare.csv'), join(folder, 'mine.petal')]
  await writeFile(file, 'Mudling,6,1\nEel king,5,4')
  await expect(importFile(file, { into })).rejects.toThrow('--columns')
  expect(existsSync(into)).toBe(false)
  expect((await importFile(file, { columns: 'name,notes,hd' })).creatures.map(({ hd }) => hd)).toEqual([[1], [4]])
})

test('--into makes the campaign’s folder if need be', async () => {
  const folder = await scratchFolder()
  await writeFile(join(folder, 'Marsh.txt'), MARSH)
  const { added } = await importFile(join(folder, 'Marsh.txt'), { into: join(folder, 'New', 'Night.petal') })
  expect(added).toBe(2)
})
