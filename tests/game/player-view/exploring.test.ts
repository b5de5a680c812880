import fc from 'fast-check'
import { expect, it } from 'vitest'
import { rectangle } from '#game/adventures/fog'
import type { Scene } from '#game/core/scene'
import { openLibrary } from '#game/library/library'
import { buildPlayerView } from '#game/player-view/build'
import { picturesIn } from '#game/player-view/view'
import { rulebook } from '#main/rulebook'
import { atTheHill } from '../adventures/bosom'
import { Table } from '../table'
import { viewOf } from './audience'

const [MAP, COPY, PORTRAIT] = ['a', 'b', 'c'].map((digit) => digit.repeat(64)) as [string, string, string]

/** In area 5, with its corner of a map revealed and a handout to show. */
function exploring() {
  const hill = atTheHill()
  const { table, area } = hill
  table.do('map.add', { name: 'Hill', picture: MAP, width: 100, height: 100 }).do('handout.add', { title: 'Letter' })
  const [[mapId = ''], [handoutId = '']] = [Object.keys(table.state.maps), Object.keys(table.state.handouts)]
  table.do('map.reveal', { id: mapId, corners: rectangle([10, 10], [50, 50]) }).do('area.enter', { id: area(5).id })
  const mapCopy = { id: mapId, picture: COPY, box: { x: 10, y: 10, width: 40, height: 40 } }
  const show = (scene: Scene) =>
    buildPlayerView({ ...table.view, library: openLibrary(rulebook) }, { scene, blackout: false, mapCopy })
  const scenes: Scene[] = [
    { kind: 'exploration' },
    { kind: 'map', id: mapId },
    { kind: 'handout', id: handoutId },
    { kind: 'fight' },
  ]
  return { ...hill, mapId, show, everything: () => JSON.stringify(scenes.map(show)) }
}

const SECRETS: ((play: ReturnType<typeof exploring>, n: number) => unknown)[] = [
  ({ table, area }, n) =>
    table.do('area.edit', { id: area(5).id, name: `Lair ${n}`, seen: 'Unread', notes: 'A trick' }),
  ({ table, area }, n) => table.do('area.edit', { id: area(n + 6).id, shownAs: 'Not reached yet' }),
  ({ table, area }) => table.do('area.write', { areaId: area(5).id, part: 'traps', changes: { name: 'Scythe' } }),
  ({ table, area }) => table.do('area.search', { areaId: area(5).id }),
  ({ table, area }) => table.do('area.rollLoot', { areaId: area(8).id }),
  ({ table, area }) => table.do('area.add', { adventureId: area(1).adventureId }),
  ({ table, area }) =>
    table.do('adventure.edit', { id: area(1).adventureId, name: 'The traitor’s hill', notes: 'Why' }),
  ({ table, entry }) => table.do('area.use', entry(16, 'panel')),
  ({ table, area, mapId }, n) => table.do('map.pin', { id: mapId, areaId: area(n + 6).id, at: [20 + n, 20] }),
  ({ table, area, mapId }, n) => table.do('map.pin', { id: mapId, areaId: area(5).id, at: [60 + n, 20] }),
  ({ table, mapId }) => table.do('map.rename', { id: mapId, name: 'Where the gold is' }),
  ({ table }) => table.do('handout.add', { title: 'Not found yet', picture: PORTRAIT }),
  ({ table }) => table.do('creature.picture', { id: 'qol', picture: PORTRAIT }),
  ({ table }) =>
    table.do('condition.add', { targets: [table.pc('Ana').id], rule: { name: 'Marked', secret: true, light: true } }),
]

it('secrets and unexplored areas change nothing that the players are sent', () => {
  const plain = exploring().everything()
  fc.assert(
    fc.property(
      fc.array(fc.tuple(fc.constantFrom(...SECRETS), fc.nat(10)), { maxLength: 12, size: 'max' }),
      (script) => {
        const play = exploring()
        for (const [move, n] of script) move(play, n)
        expect(play.everything()).toBe(plain)
      },
    ),
    { seed: 1975, numRuns: 25 },
  )
})

it('a timer gives light without giving its label', () => {
  const { table, show } = exploring()
  expect(show({ kind: 'exploration' })).toMatchObject({ place: 'A storeroom', terrain: 'Underworld', lights: [] })
  table.do('timer.add', { label: 'The glowing mimic strikes', minutes: 20, light: true })
  expect(show({ kind: 'exploration' })).toMatchObject({ lights: ['Other light'] })
})

it('a map names only its masked copy, and marks the party on revealed ground', () => {
  const { table, area, mapId, show } = exploring()
  table.do('map.pin', { id: mapId, areaId: area(5).id, at: [15, 30] })
  const view = show({ kind: 'map', id: mapId })
  expect(picturesIn(view)).toEqual([COPY])
  expect(view).toMatchObject({ shown: { party: { x: 5, y: 20 } } })
  expect(viewOf(table.state, { kind: 'map', id: mapId })).toEqual({ scene: 'map' })
})

it('a creature’s picture is never shown behind an alias', () => {
  const table = new Table().do('creature.picture', { id: 'qol', picture: PORTRAIT })
  table.do('encounter.addBand', { creatureId: 'qol' })
  const id = table.state.encounterId ?? ''
  const pictures = () => picturesIn(viewOf(table.state, { kind: 'encounter', id }))
  expect(pictures()).toEqual([PORTRAIT])
  table.do('encounter.editBand', { id: table.state.encounters[id]?.bands[0]?.id ?? '', alias: 'Serpent men' })
  expect(pictures()).toEqual([])
})
