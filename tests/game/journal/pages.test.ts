import { expect, it } from 'vitest'
import { metSoFar } from '#game/journal/met'
import { pagesOf } from '#game/journal/pages'
import { found, Table } from '../table'

const first = (table: Table) => found(pagesOf(table.state)[0], 'a page')

it('logs a meeting but not a note, and begins both secret', () => {
  const table = new Table().do('journal.add', { kind: 'note', name: 'Plans' })
  expect(table.log).toEqual([])
  expect(table.do('journal.add', { kind: 'person', name: 'Dijáya', text: 'A patron' }).log).toEqual(['Met Dijáya'])
  expect(pagesOf(table.state).map(({ name, sharedAt }) => [name, sharedAt])).toEqual([
    ['Dijáya', undefined],
    ['Plans', undefined],
  ])
})

it('shares, closes, withdraws and deletes a page, each without touching the rest of it', () => {
  const table = new Table().do('journal.add', { kind: 'mission', name: 'Find the disk', text: 'Area 15' })
  const { id } = first(table)
  table.do('journal.edit', { id, shared: true }).do('journal.edit', { id, done: true })
  expect(table.log).toEqual(['Mission over: Find the disk'])
  expect(first(table)).toMatchObject({ text: 'Area 15', sharedAt: 480, done: true })
  expect(first(table.do('journal.edit', { id, shared: false }))).not.toHaveProperty('sharedAt')
  expect(table.do('journal.remove', { id }).state.journal).toEqual({})
  expect(() => table.do('journal.edit', { id, text: '' })).toThrow('no longer there')
})

it('counts kept people, clans and missions as met, until one has a page of its own', () => {
  const table = new Table()
  for (const sourceId of ['npc', 'clan', 'job', 'temple-mission', 'tubeway-station']) {
    table.do('generator.roll', { sourceId })
    table.do('generator.keep', { id: found(table.state.generatedLast[sourceId], 'a result') })
  }
  table.do('generator.roll', { sourceId: 'patron' })
  const met = metSoFar(table.state)
  expect(met.map(({ kind }) => kind).sort()).toEqual(['clan', 'mission', 'mission', 'person'])
  const { name } = found(
    met.find(({ kind }) => kind === 'person'),
    'a person',
  )
  table.do('journal.add', { kind: 'person', name })
  expect(metSoFar(table.state).filter(({ kind }) => kind === 'person')).toEqual([first(table)])
})
