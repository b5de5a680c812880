import { z } from 'zod'
import { commandsFor } from '../core/command-schema'
import { need } from '../core/play'
import { idSchema, nameSchema, noteSchema } from '../core/value-schema'
import { adventureOf, areaOf, type AdventureGame } from './areas'
import {
  pictureSchema,
  pointSchema,
  shapeSchema,
  sideSchema,
  type AdventureState,
  type GameMap,
  type Point,
} from './schema'

const command = commandsFor<AdventureGame>()

const mapOf = (state: AdventureState, id: string): GameMap => need(state.maps, id, 'map')
const onMap = ({ width, height }: GameMap, [x, y]: Point): Point => [Math.min(x, width), Math.min(y, height)]

export const pictureCommands = {
  'map.add': command(
    'Add a map',
    {
      adventureId: idSchema.optional(),
      name: nameSchema,
      picture: pictureSchema,
      width: sideSchema,
      height: sideSchema,
    },
    (game, map) => {
      if (map.adventureId) adventureOf(game.state, map.adventureId)
      const id = game.newId()
      game.state.maps[id] = { ...map, id, pins: {}, shapes: [] }
    },
  ),

  'map.rename': command('Rename a map', { id: idSchema, name: nameSchema }, ({ state }, { id, name }) => {
    mapOf(state, id).name = name
  }),

  'map.remove': command('Delete a map', { id: idSchema }, ({ state }, { id }) => {
    delete state.maps[mapOf(state, id).id]
  }),

  /** Without a point, takes the pin out. */
  'map.pin': command(
    'Pin an area',
    { id: idSchema, areaId: idSchema, at: pointSchema.optional() },
    ({ state }, args) => {
      const map = mapOf(state, args.id)
      if (args.at) map.pins[areaOf(state, args.areaId).id] = onMap(map, args.at)
      else delete map.pins[args.areaId]
    },
  ),

  'map.reveal': command(
    'Change what a map shows',
    { id: idSchema, ...shapeSchema.shape, /** Forgets all the shapes before it. */ afresh: z.boolean().optional() },
    ({ state }, { id, afresh, corners, ...shape }) => {
      const map = mapOf(state, id)
      if (afresh) map.shapes = []
      map.shapes.push({ ...shape, corners: corners.map((corner) => onMap(map, corner)) })
    },
  ),

  'handout.add': command(
    'Add a handout',
    {
      adventureId: idSchema.optional(),
      title: nameSchema,
      text: noteSchema.default(''),
      picture: pictureSchema.optional(),
    },
    (game, handout) => {
      if (handout.adventureId) adventureOf(game.state, handout.adventureId)
      const id = game.newId()
      game.state.handouts[id] = { ...handout, id }
    },
  ),

  'handout.edit': command(
    'Edit a handout',
    { id: idSchema, title: nameSchema.optional(), text: noteSchema.optional(), picture: pictureSchema.nullish() },
    ({ state }, { id, picture, ...changes }) => {
      const handout = Object.assign(need(state.handouts, id, 'handout'), changes)
      if (picture) handout.picture = picture
      else if (picture === null) delete handout.picture
    },
  ),

  'handout.remove': command('Delete a handout', { id: idSchema }, ({ state }, { id }) => {
    delete state.handouts[need(state.handouts, id, 'handout').id]
  }),

  'creature.picture': command(
    'Change a creature’s picture',
    { id: idSchema, picture: pictureSchema.optional() },
    ({ state }, { id, picture }) => {
      if (picture) state.creaturePictures[id] = picture
      else delete state.creaturePictures[id]
    },
  ),
}
