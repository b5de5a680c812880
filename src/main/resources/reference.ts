import { designationOf } from '#game/library/reference/articles'
import languages from '#resources/creation/languages.json'
import legions from '#resources/reference/legions.json'
import lore from '#resources/reference/lore.json'
import rules from '#resources/reference/rules.json'
import missions from '#resources/tables/missions.json'
import npc from '#resources/tables/npc.json'
import patrons from '#resources/tables/patrons.json'
import tribe from '#resources/tables/tribe.json'
import tubeway from '#resources/tables/tubeway.json'
import { evenTable } from './even-table'

export const referenceData = { legions, rules, lore }

const stationRows: { min: number }[] = tubeway.find(({ id }) => id === 'station-encounter')?.rows ?? []

/** The part of the station's encounters that one of a pair is rolled on. */
const halfOfPair = (id: string, dice: string, least: number, most: number) => ({
  id,
  name: `Station: encounter on ${dice}`,
  dice,
  archived: true,
  rows: stationRows.filter(({ min }) => least <= min && min <= most),
})

export const referenceTables: unknown[] = [
  ...patrons,
  ...missions,
  ...npc,
  ...tribe,
  ...tubeway,
  halfOfPair('station-first', 'd12', 1, 12),
  halfOfPair('station-second', 'd8+12', 13, 19),
  evenTable(
    'legion',
    'Legion',
    legions.map((legion) => `${legion.name} (${designationOf(legion)})`),
  ),
  evenTable(
    'country',
    'Country',
    languages.filter(({ kind }) => kind === 'modern').map(({ where }) => where),
  ),
]
