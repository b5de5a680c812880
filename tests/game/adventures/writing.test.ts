import { expect, it } from 'vitest'
import { areasOf } from '#game/adventures/areas'
import { exportAdventure, picturesOf } from '#game/adventures/transfer'
import { openLibrary } from '#game/library/library'
import { rulebook } from '#main/rulebook'
import { Table } from '../table'
import { atTheHill, BOSOM } from './bosom'

const PICTURE = 'a'.repeat(64)

it('a bad entry is refused by the name of its field', () => {
  const { table, area, entry } = atTheHill()
  const write = (changes: object) => () =>
    table.do('area.write', { ...entry(6, 'mrur'), part: 'foes', changes: { ...changes } })
  expect(write({ count: 'lots' })).toThrow('Check “count”: is not a dice roll.')
  expect(write({ creatureId: 'gnome' })).toThrow('no creature “gnome”')
  expect(() => table.do('area.edit', { id: area(6).id, key: '7' })).toThrow('area 7 already')
})

it('deleting leaves nothing that points at what has gone', () => {
  const { table, area, entry } = atTheHill()
  const { adventureId } = area(1)
  table.do('area.remove', { id: area(5).id }).do('area.erase', { ...entry(2, 'lock'), part: 'secrets' })
  expect(area(1).exits).toEqual([])
  expect(area(2).exits[0]).not.toHaveProperty('behind')
  table
    .do('area.enter', { id: area(1).id })
    .do('handout.add', { adventureId, title: 'Note' })
    .do('adventure.remove', { id: adventureId })
  const { adventures, areas, visits, handouts, areaId } = table.state
  expect([adventures, areas, visits, handouts, areaId]).toEqual([{}, {}, {}, {}, undefined])
})

it('an adventure travels with its pictures and pins, and without its play', () => {
  const { table, area } = atTheHill()
  const { adventureId, id: areaId } = area(8)
  table.do('map.add', { adventureId, name: 'Hill', picture: PICTURE, width: 100, height: 100 })
  const [id = ''] = Object.keys(table.state.maps)
  table.do('map.pin', { id, areaId, at: [5, 6] }).do('area.fight', { id: areaId })
  table.do('map.reveal', {
    id,
    corners: [
      [0, 0],
      [9, 0],
      [9, 9],
    ],
  })
  const file = exportAdventure(table.state, openLibrary(rulebook, table.state.own), adventureId)
  expect(picturesOf(file)).toEqual([PICTURE])

  const other = new Table().do('adventure.import', { file }).do('adventure.import', { file })
  expect(Object.keys(other.state.areas)).toHaveLength(32)
  expect(other.state.visits).toEqual({})
  for (const map of Object.values(other.state.maps)) {
    const shrine = areasOf(other.state, map.adventureId ?? '')[7]?.id ?? ''
    expect([map.pins, map.shapes]).toEqual([{ [shrine]: [5, 6] }, []])
    expect(other.do('area.fight', { id: shrine }).foes.at(-1)?.hp).toBe(52)
  }
})

it.each([
  ['an exit to nowhere', { areas: BOSOM.areas.slice(0, 1) }, 'does not hold'],
  ['a creature that it lacks', { creatures: [] }, 'no creature'],
  ['an area twice', { areas: [...BOSOM.areas, ...BOSOM.areas] }, 'same id'],
])('a file with %s is refused', (_, fault, message) => {
  expect(() => new Table().do('adventure.import', { file: { ...BOSOM, ...fault } })).toThrow(message)
})
