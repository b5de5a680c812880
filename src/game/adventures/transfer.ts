import { Refusal } from '../dice/refusal'
import type { Library } from '../library/library'
import { adventureOf, areasOf, belongingTo, creatureIn, inOrder, type AdventureGame } from './areas'
import type { AdventureFile, AdventureState } from './schema'
import { PARTS } from './terms'

/** Every picture that must travel with it. */
export const picturesOf = ({ maps, handouts, creaturePictures }: AdventureFile): string[] => [
  ...new Set([...[...maps, ...handouts].flatMap(({ picture }) => picture ?? []), ...Object.values(creaturePictures)]),
]

/** The campaign's own creatures go as copies, since another campaign will not have them. */
export function exportAdventure(state: AdventureState, library: Library, id: string): AdventureFile {
  const adventure = adventureOf(state, id)
  const areas = areasOf(state, id).map(({ adventureId, ...written }) => written)
  const met = [...new Set(areas.flatMap(({ foes }) => foes.map(({ creatureId }) => creatureId)))]
  const { name, notes, terrain } = adventure
  return {
    format: 'petal-adventure',
    version: 1,
    name,
    notes,
    ...(terrain && { terrain }),
    areas,
    creatures: met
      .filter((each) => adventure.creatures[each] ?? library.own.creatures[each])
      .map((each) => creatureIn(adventure, library, each)),
    creaturePictures: Object.fromEntries(Object.entries(state.creaturePictures).filter(([each]) => met.includes(each))),
    maps: inOrder(belongingTo(state.maps, id), ({ name }) => name).map(({ id, adventureId, shapes, ...map }) => map),
    handouts: inOrder(belongingTo(state.handouts, id), ({ title }) => title).map(
      ({ id, adventureId, ...rest }) => rest,
    ),
  }
}

function checkDistinct(ids: string[], what: string): void {
  if (new Set(ids).size < ids.length) throw new Refusal(`Two ${what} in that adventure have the same id.`)
}

/** A name that leads nowhere would silently uncover what is hidden, or keep a band from ever appearing. */
function checkWithin({ key, secrets, features, choices, foes, loot, exits }: AdventureFile['areas'][number]): void {
  const unknownAmong = (entries: { id: string }[]) => (wanted?: string) =>
    wanted && !entries.some(({ id }) => id === wanted)
  const missing =
    [...secrets, ...loot, ...exits].map(({ behind }) => behind).find(unknownAmong([...secrets, ...features])) ??
    foes.map(({ choiceId }) => choiceId).find(unknownAmong(choices))
  if (missing) throw new Refusal(`Area ${key} of that adventure names an entry “${missing}” that it does not hold.`)
}

/** Everything gets a new id, so that the same file can be brought in twice. */
export function importAdventure(game: AdventureGame, file: AdventureFile): void {
  const { state } = game
  const adventureId = game.newId()
  const renamer = (entries: { id: string }[], what: string): Map<string, string> => {
    checkDistinct(
      entries.map(({ id }) => id),
      what,
    )
    return new Map(entries.map(({ id }) => [id, game.newId()]))
  }
  const [areaIds, creatureIds] = [renamer(file.areas, 'areas'), renamer(file.creatures, 'creatures')]
  const areaId = (id: string): string => {
    const renamed = areaIds.get(id)
    if (!renamed) throw new Refusal(`That adventure names an area “${id}” that it does not hold.`)
    return renamed
  }
  const creatureId = (id: string): string => creatureIds.get(id) ?? game.library.creature(id).id

  const { name, notes, terrain } = file
  const creatures = Object.fromEntries(
    file.creatures.map((each) => [creatureId(each.id), { ...each, id: creatureId(each.id) }]),
  )
  state.adventures[adventureId] = { id: adventureId, name, notes, ...(terrain && { terrain }), creatures }
  for (const area of file.areas) {
    checkDistinct(
      PARTS.flatMap((part) => area[part].map(({ id }) => id)),
      `entries of area ${area.key}`,
    )
    checkWithin(area)
    const id = areaId(area.id)
    const foes = area.foes.map((band) => ({ ...band, creatureId: creatureId(band.creatureId) }))
    const exits = area.exits.map((exit) => ({ ...exit, to: areaId(exit.to) }))
    state.areas[id] = { ...area, id, adventureId, foes, exits }
  }
  for (const map of file.maps) {
    const id = game.newId()
    const pins = Object.fromEntries(Object.entries(map.pins).map(([pinned, point]) => [areaId(pinned), point]))
    state.maps[id] = { ...map, id, adventureId, pins, shapes: [] }
  }
  for (const handout of file.handouts) {
    const id = game.newId()
    state.handouts[id] = { ...handout, id, adventureId }
  }
  for (const [id, picture] of Object.entries(file.creaturePictures)) state.creaturePictures[creatureId(id)] ??= picture
  game.log?.(`Adventure added: ${name}`)
}
