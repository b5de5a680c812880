import { need } from '../core/play'
import type { Terrain } from '../core/terms'
import type { CreationGame } from '../creation/game'
import type { Creature } from '../library/creature-schema'
import type { Library } from '../library/library'
import { naturally } from '../library/order'
import type { MagicGame } from '../magic/spellbook'
import type { Area, Exit, Secret } from './area-schema'
import type { Adventure, AdventureState, Visit } from './schema'
import type { Part } from './terms'

export type AdventureGame = MagicGame & CreationGame & { state: AdventureState }

export const adventureOf = (state: AdventureState, id: string): Adventure => need(state.adventures, id, 'adventure')
export const areaOf = (state: AdventureState, id: string): Area => need(state.areas, id, 'area')

export const entryOf = <Name extends Part>(area: Area, part: Name, id: string): Area[Name][number] =>
  need(Object.fromEntries(area[part].map((entry) => [entry.id, entry])), id, 'entry')

export const titleOfArea = ({ key, name }: Area): string => `Area ${key} · ${name}`

export const inOrder = <Entry extends { id: string }>(entries: Entry[], nameOf: (entry: Entry) => string): Entry[] =>
  entries.sort((a, b) => naturally(nameOf(a), nameOf(b)) || naturally(a.id, b.id))

export const belongingTo = <Entry extends { adventureId?: string }>(
  collection: Record<string, Entry>,
  adventureId: string | undefined,
): Entry[] => Object.values(collection).filter((entry) => entry.adventureId === adventureId)

export const areasOf = (state: AdventureState, adventureId: string): Area[] =>
  inOrder(belongingTo(state.areas, adventureId), ({ key }) => key)

const blankVisit = (): Visit => ({ marks: {}, asleep: [], timerIds: [], hauls: {}, healedOn: {} })

/** To read. */
export const visitOf = (state: AdventureState, { id }: Area): Visit => state.visits[id] ?? blankVisit()

/** To change. */
export const visiting = (state: AdventureState, { id }: Area): Visit => (state.visits[id] ??= blankVisit())

/** The secret or feature of `area` that still conceals an entry, if any does. */
export function concealing(state: AdventureState, area: Area, { behind }: { behind?: string }) {
  if (!behind || visitOf(state, area).marks[behind]) return undefined
  return [...area.secrets, ...area.features].find(({ id }) => id === behind)
}

export const nextSecret = (state: AdventureState, area: Area): Secret | undefined =>
  area.secrets.find((secret) => !visitOf(state, area).marks[secret.id] && !concealing(state, area, secret))

export const terrainAround = (
  { adventures, place }: AdventureState,
  adventureId: string,
): Exclude<Terrain, 'underworld'> =>
  adventures[adventureId]?.terrain ?? (place.terrain === 'underworld' ? 'clear' : place.terrain)

export const creatureIn = (adventure: Adventure, library: Library, id: string): Creature =>
  adventure.creatures[id] ?? library.creature(id)

export interface Way {
  exit: Exit
  /** The area whose key describes it. */
  from: Area
  beyond: Area
}

/** An exit is written once, and leads both ways. */
export function waysOutOf(state: AdventureState, area: Area): Way[] {
  return areasOf(state, area.adventureId).flatMap((from) =>
    from.exits.flatMap((exit) => {
      const beyond = from.id === area.id ? state.areas[exit.to] : exit.to === area.id && from
      return beyond ? { exit, from, beyond } : []
    }),
  )
}

export function enterArea(game: AdventureGame, area: Area): void {
  const { state } = game
  const surface = (adventureOf(state, area.adventureId).terrain ??= terrainAround(state, area.adventureId))
  const terrain = area.depth ? 'underworld' : surface
  const depth = area.depth || state.place.depth
  // Safety and a region's own table belong to the place left behind.
  if (terrain !== state.place.terrain || depth !== state.place.depth) state.place = { terrain, depth }
  if (state.areaId === area.id) return
  if (state.areaId) delete state.place.safe
  state.areaId = area.id
  visiting(state, area).enteredAt ??= state.clock
  game.log?.(`The party enters ${titleOfArea(area)}`)
}
