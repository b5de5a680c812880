import type { Campaign } from '#game/campaign/schema'
import included from '#resources/adventures/avanthes-ample-bosom.json'

type Play = (name: string, args?: object) => void

const YEAR = 360 * 24 * 60
const NOTE = 'They met [[Mísa]] at the gate, and spoke of the [[Mrúr]] under the hill. '.repeat(12)

const times = (count: number, act: (turn: number) => void) => Array.from({ length: count }, (_, turn) => act(turn))
const newest = (collection: object) => Object.keys(collection).at(-1)

/** What a year of weekly play leaves in a campaign besides its log. */
export function gatherKeepsakes(play: Play, state: () => Campaign, year: number): void {
  times(15, (turn) => {
    play('character.random')
    play('character.edit', { id: newest(state().characters), [turn % 3 ? 'dead' : 'retired']: true })
  })
  times(200, (turn) =>
    play('journal.add', { kind: turn % 2 ? 'note' : 'person', name: `Page ${year}.${turn}`, text: NOTE }),
  )
  times(30, () => {
    play('generator.roll', { sourceId: 'job' })
    play('generator.keep', { id: newest(state().generated) })
  })
  times(10, () => {
    play('encounter.roll', { tableId: 'underworld', depth: 3 })
    play('encounter.save')
  })
  times(10, (turn) => play('timer.add', { label: `Debt ${year}.${turn}`, minutes: 9 * YEAR + turn }))
  times(5, (turn) => play('follower.add', { name: `Porter ${year}.${turn}`, creatureId: 'warriors' }))
  times(5, () => {
    play('adventure.import', { file: included })
    play('area.fight', { id: Object.values(state().areas).findLast(({ key }) => key === '8')?.id })
    play('fight.end', { retreat: true })
    play('area.leave')
  })
  play('place.set', { terrain: 'town' })
}
