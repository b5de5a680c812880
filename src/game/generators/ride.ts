import { MAX_DEPTH } from '../core/terms'
import { describeSpan, HOUR } from '../core/time'
import { Refusal } from '../dice/refusal'
import { roll } from '../dice/roll'
import { byId, countIn } from './generator'
import { addResult, partOf, type GeneratorsGame } from './results'
import type { Generated } from './schema'
import { stationAt } from './tubeway'

/** The book says only that no trip takes more than a day. */
const TRIP_HOURS = 'd12+d12'

/** Moves the party to a destination's station, and passes the time that the car takes. */
export function ride(game: GeneratorsGame, disk: Generated, partId: string): void {
  if (disk.sourceId !== 'travel-disk') throw new Refusal('Only a travel disk has destinations to ride to.')
  if (game.state.fightId) throw new Refusal('End or park the fight before the car leaves.')
  const destination = partOf(disk, partId)
  const minutes = roll(game.dice, TRIP_HOURS) * HOUR
  game.log?.(`Tubeway: ${destination.label.toLowerCase()} of ${disk.title}, a trip of ${describeSpan(minutes)}`)
  const { text, parts } = stationAt(game, destination)
  // Words typed by the referee stand for a place that no dice describe.
  const station = text === destination.text && addResult(game, 'tubeway-station', parts)
  const levels = station ? countIn(byId(parts).level) : game.state.place.depth
  game.state.place = { terrain: 'underworld', depth: Math.min(MAX_DEPTH, levels) }
  delete game.state.areaId
  destination.key = 'visited'
  game.emit({ kind: 'time-passes', minutes, activity: 'ride' })
}
