import { z } from 'zod'
import { commandsFor } from '../core/command-schema'
import { removeWhere, setFlag } from '../core/play'
import { amountSchema, idSchema } from '../core/value-schema'
import { Refusal } from '../dice/refusal'
import { hdSchema } from '../library/creature-schema'
import { HP_METHODS } from '../library/stats'
import { settleRow } from '../tables/resolve'
import { lookUp } from '../tables/rows'
import {
  bandBase,
  currentEncounter,
  dealBand,
  dealCard,
  fitMembers,
  rollBandHd,
  rollBandNumber,
  rollMembers,
  typedPart,
} from './card'
import { blankCard, logCard, needEncounter, tableOrRegions, type EncounterGame } from './meeting'
import { memberSchema, type Band, type Encounter } from './schema'

const command = commandsFor<EncounterGame>()
const bandPart = z.enum(['creature', 'number', 'hd', 'members'])

function bandOf(encounter: Encounter, id: string): Band {
  const band = encounter.bands.find((each) => each.id === id)
  if (!band) throw new Refusal('That group is no longer on the card.')
  return band
}

/** The card may be on show, so whatever takes a band's place stays as disguised or hidden as it was. */
function replaceBand(encounter: Encounter, old: Band | undefined, ...bands: Band[]): void {
  const cover = { ...(old?.alias && { alias: old.alias }), ...(old?.hidden && { hidden: old.hidden }) }
  encounter.bands.splice(old ? encounter.bands.indexOf(old) : 0, 1, ...bands.map((band) => ({ ...band, ...cover })))
}

/** HP and armour follow a change of HD, unless they are locked. */
function refit(game: EncounterGame, band: Band, hdChanged: boolean): void {
  if (hdChanged && !band.members.locked) band.members = rollMembers(game, band)
  else fitMembers(game, band)
}

export const bandCommands = {
  'encounter.addBand': command(
    'Add a group to the card',
    { creatureId: idSchema, number: amountSchema.min(1).optional() },
    (game, { creatureId, number }) => {
      const encounter = currentEncounter(game.state) ?? blankCard(game)
      const band = dealBand(
        game,
        bandBase(game.library, { creature: creatureId, ...(number && { number: `${number}` }) }),
      )
      delete band.numberDice
      encounter.bands.push(band)
      logCard(game, encounter)
    },
  ),

  'encounter.removeBand': command('Remove a group from the card', { id: idSchema }, ({ state }, { id }) =>
    removeWhere(needEncounter(state).bands, (band) => band.id === id),
  ),

  'encounter.editBand': command(
    'Change the card',
    {
      id: idSchema,
      creatureId: idSchema.optional(),
      number: amountSchema.min(1).optional(),
      hd: hdSchema.optional(),
      member: memberSchema
        .partial()
        .extend({ index: z.int().min(0) })
        .optional(),
      /** Empty for none. */
      alias: z.string().trim().max(120).optional(),
      hidden: z.boolean().optional(),
    },
    (game, { id, creatureId, number, hd, member, alias, hidden }) => {
      const encounter = needEncounter(game.state)
      const band = bandOf(encounter, id)
      if (creatureId)
        return replaceBand(encounter, band, dealBand(game, bandBase(game.library, { creature: creatureId }), band))
      if (number) band.number = { ...band.number, ...typedPart(number) }
      if (hd) band.hd = { ...band.hd, ...typedPart(hd) }
      if (number || hd) refit(game, band, !!hd)
      if (member) {
        const { index, ...vitals } = member
        const edited = band.members.value[index]
        if (!edited) throw new Refusal('That one is no longer on the card.')
        Object.assign(edited, vitals)
      }
      if (alias) band.alias = alias
      else if (alias === '') delete band.alias
      setFlag(band, 'hidden', hidden)
    },
  ),

  'encounter.rerollBand': command(
    'Reroll part of the card',
    { id: idSchema, part: bandPart, method: z.enum(HP_METHODS).optional() },
    (game, { id, part, method }) => {
      const encounter = needEncounter(game.state)
      const band = bandOf(encounter, id)
      if (part === 'creature') {
        const { source } = encounter
        const table = tableOrRegions(game, source?.tableId)
        delete band.creature.locked
        const card = dealCard(
          game,
          table,
          { depth: source?.depth ?? game.state.place.depth },
          { ...encounter, bands: [band] },
        )
        if (band === encounter.bands[0] && card.source) encounter.source = card.source
        if (card.scene) encounter.scene = card.scene
        replaceBand(encounter, band, ...card.bands)
      } else if (part === 'members') band.members = rollMembers(game, band, band.number.value, method)
      else {
        band[part] = (part === 'hd' ? rollBandHd : rollBandNumber)(game, band)
        refit(game, band, part === 'hd')
      }
      logCard(game, encounter)
    },
  ),

  /** To the next result of a row that reads "A or B". */
  'encounter.swap': command('Swap for the other result', {}, (game) => {
    const encounter = needEncounter(game.state)
    const { source, scene, bands } = encounter
    const row = source && lookUp(game.library.table(source.tableId), source.total).row
    if (!row?.results || row.results.length < 2) throw new Refusal('This row has only one result.')
    const at = row.results.findIndex((result) =>
      'scene' in result
        ? result.scene === scene?.value
        : 'creature' in result && result.creature === bands[0]?.creature.value.id,
    )
    const results = row.results.filter((_, index) => index === (at + 1) % (row.results?.length ?? 1))
    const result = settleRow(game.dice, game.library.table, { ...row, results })
    if ('scene' in result) encounter.scene = typedPart(result.scene)
    else replaceBand(encounter, bands[0], dealBand(game, bandBase(game.library, result), bands[0]))
    logCard(game, encounter)
  }),

  'encounter.lock': command(
    'Lock part of the card',
    { bandId: idSchema.optional(), part: z.union([bandPart, z.enum(['distance', 'reaction'])]), locked: z.boolean() },
    ({ state }, { bandId = '', part, locked }) => {
      const encounter = needEncounter(state)
      setFlag(
        part === 'distance' || part === 'reaction' ? encounter[part] : bandOf(encounter, bandId)[part],
        'locked',
        locked,
      )
    },
  ),
}
