import { z } from 'zod'
import { commandsFor } from '../core/command-schema'
import { need, removeWhere } from '../core/play'
import { fold } from '../core/text'
import { idSchema, nameSchema, noteSchema } from '../core/value-schema'
import { Refusal } from '../dice/refusal'
import { creatureSchema } from '../library/creature-schema'
import { depthSchema, entrySchemas, keySchema, writtenAreaSchema, type Area } from './area-schema'
import {
  adventureOf,
  areaOf,
  areasOf,
  belongingTo,
  creatureIn,
  entryOf,
  titleOfArea,
  type AdventureGame,
} from './areas'
import { terrainSchema, type AdventureState } from './schema'
import { MAX_AREAS, MAX_ENTRIES, PARTS } from './terms'

const command = commandsFor<AdventureGame>()
const entryIn = { areaId: idSchema, part: z.enum(PARTS) }

function forgetArea(state: AdventureState, id: string): void {
  delete state.areas[id]
  delete state.visits[id]
  if (state.areaId === id) delete state.areaId
  for (const { pins } of Object.values(state.maps)) delete pins[id]
}

/** An adventure keeps only the creatures that one of its areas calls for. */
function dropUnusedCreatures(state: AdventureState, adventureId: string): void {
  const { creatures } = adventureOf(state, adventureId)
  const used = new Set(belongingTo(state.areas, adventureId).flatMap(({ foes }) => foes.map((band) => band.creatureId)))
  for (const id of Object.keys(creatures))
    if (!used.has(id)) {
      delete creatures[id]
      delete state.creaturePictures[id]
    }
}

export const writingCommands = {
  'adventure.add': command('Start an adventure', { name: nameSchema }, (game, { name }) => {
    const id = game.newId()
    game.state.adventures[id] = { id, name, notes: '', creatures: {} }
  }),

  'adventure.edit': command(
    'Edit an adventure',
    { id: idSchema, name: nameSchema.optional(), notes: noteSchema.optional(), terrain: terrainSchema.optional() },
    ({ state }, { id, ...changes }) => void Object.assign(adventureOf(state, id), changes),
  ),

  'adventure.remove': command('Delete an adventure', { id: idSchema }, (game, { id }) => {
    const { state } = game
    game.log?.(`Adventure deleted: ${adventureOf(state, id).name}`)
    for (const map of belongingTo(state.maps, id)) delete state.maps[map.id]
    for (const handout of belongingTo(state.handouts, id)) delete state.handouts[handout.id]
    for (const area of belongingTo(state.areas, id)) forgetArea(state, area.id)
    dropUnusedCreatures(state, id)
    delete state.adventures[id]
  }),

  /** Gives a band a creature of the adventure's own, which can then differ from the bestiary's. */
  'adventure.copyCreature': command(
    'Make a special foe',
    { areaId: idSchema, id: idSchema },
    (game, { areaId, id }) => {
      const area = areaOf(game.state, areaId)
      const adventure = adventureOf(game.state, area.adventureId)
      const band = entryOf(area, 'foes', id)
      const copy = creatureSchema.parse({ ...creatureIn(adventure, game.library, band.creatureId), id: game.newId() })
      adventure.creatures[copy.id] = copy
      band.creatureId = copy.id
    },
  ),

  'adventure.editCreature': command(
    'Edit a special foe',
    { adventureId: idSchema, creature: creatureSchema },
    ({ state }, { adventureId, creature }) => {
      const { creatures } = adventureOf(state, adventureId)
      creatures[need(creatures, creature.id, 'creature').id] = creature
    },
  ),

  'area.add': command('Add an area', { adventureId: idSchema, name: nameSchema.default('New area') }, (game, args) => {
    const { id: adventureId } = adventureOf(game.state, args.adventureId)
    const others = areasOf(game.state, adventureId)
    if (others.length >= MAX_AREAS) throw new Refusal('An adventure can have at most 1,000 areas.')
    const key = `${others.reduce((most, other) => Math.max(most, parseInt(other.key) || 0), 0) + 1}`
    const area = writtenAreaSchema.parse({ id: game.newId(), key, name: args.name, depth: others.at(-1)?.depth })
    game.state.areas[area.id] = { ...area, adventureId }
  }),

  'area.edit': command(
    'Edit an area',
    {
      id: idSchema,
      key: keySchema.optional(),
      name: nameSchema.optional(),
      /** Empty for none. */
      shownAs: z.string().trim().max(120).optional(),
      depth: depthSchema.optional(),
      seen: noteSchema.optional(),
      notes: noteSchema.optional(),
    },
    ({ state }, { id, ...changes }) => {
      const area = Object.assign(areaOf(state, id), changes)
      if (!area.shownAs) delete area.shownAs
      const sameKey = (other: Area): boolean => other.id !== id && fold(other.key) === fold(area.key)
      if (changes.key && belongingTo(state.areas, area.adventureId).some(sameKey))
        throw new Refusal(`There is an area ${area.key} already.`)
    },
  ),

  'area.remove': command('Delete an area', { id: idSchema }, (game, { id }) => {
    const { state } = game
    const area = areaOf(state, id)
    game.log?.(`Deleted: ${titleOfArea(area)}`)
    forgetArea(state, id)
    for (const { exits } of belongingTo(state.areas, area.adventureId)) removeWhere(exits, ({ to }) => to === id)
    dropUnusedCreatures(state, area.adventureId)
  }),

  /** Changes an entry or, without an id, adds one. `null` clears a field. */
  'area.write': command(
    'Edit an area',
    { ...entryIn, id: idSchema.optional(), changes: z.record(z.string(), z.unknown()).default({}) },
    (game, { areaId, part, id, changes }) => {
      const area = areaOf(game.state, areaId)
      const list: { id: string }[] = area[part]
      const old = id ? entryOf(area, part, id) : undefined
      if (!old && list.length >= MAX_ENTRIES) throw new Refusal('An area can have at most 100 entries of one kind.')
      const fields = Object.entries({ ...old, ...changes, id: id ?? game.newId() }).filter(
        ([, value]) => value !== null,
      )
      const { data: entry, error } = entrySchemas[part].safeParse(Object.fromEntries(fields))
      if (!entry)
        throw new Refusal(`Check “${error?.issues[0]?.path[0]?.toString() ?? part}”: ${error?.issues[0]?.message}.`)
      if ('creatureId' in entry) creatureIn(adventureOf(game.state, area.adventureId), game.library, entry.creatureId)
      if ('to' in entry && (entry.to === areaId || areaOf(game.state, entry.to).adventureId !== area.adventureId))
        throw new Refusal('An exit leads to another area of the same adventure.')
      // A new amount calls for a new roll.
      if (id && ('count' in changes || 'worth' in changes)) delete game.state.visits[areaId]?.hauls[id]
      list[old ? list.indexOf(old) : list.length] = entry
    },
  ),

  'area.erase': command('Remove part of an area', { ...entryIn, id: idSchema }, ({ state }, { areaId, part, id }) => {
    const area = areaOf(state, areaId)
    removeWhere<{ id: string }>(area[part], (entry) => entry.id === id)
    removeWhere(area.foes, ({ choiceId }) => choiceId === id)
    for (const entry of [...area.secrets, ...area.loot, ...area.exits]) if (entry.behind === id) delete entry.behind
    if (part === 'foes' || part === 'choices') dropUnusedCreatures(state, area.adventureId)
  }),
}
