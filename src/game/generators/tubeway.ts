import { plural } from '../core/text'
import { typedFirst, type Dice } from '../dice/dice'
import { lookUp, rollTable } from '../tables/rows'
import { tellTable } from '../tables/tell'
import { deal } from './deal'
import {
  byId,
  countIn,
  type Generator,
  type Maker,
  type PartRule,
  type Parts,
  type Reading,
  type Sheet,
} from './generator'
import type { GeneratedPart } from './schema'

const PART_OF_DIE = { 4: 'level', 6: 'size', 8: 'age', 10: 'location', 12: 'temple', 20: 'encounter' } as const
type StationDie = keyof typeof PART_OF_DIE
const DESTINATIONS = 10

/** Wherever a row calls for a die, it shows what that die showed in the opening throw. */
const reused =
  ({ opening }: Sheet): Dice =>
  (sides) =>
    opening[PART_OF_DIE[sides as StationDie]] ?? 1

const readRow = (sheet: Sheet, tableId: string, total: number) =>
  tellTable(reused(sheet), sheet.library, sheet.library.table(tableId), { total })

function readEncounter(sheet: Sheet, total: number): Reading {
  const { library, dice } = sheet
  const table = library.table('station-encounter')
  const isPair = (each: number): boolean => lookUp(table, each).row.key === 'two'
  if (!isPair(total)) return readRow(sheet, table.id, total)
  // An 8 would lead back to this row for ever, so that die alone is thrown again.
  const second = reused(sheet)(8) + 12
  const totals = [reused(sheet)(12), isPair(second) ? rollTable(dice, library.table('station-second')).total : second]
  const both = totals.map((each) => readRow(sheet, table.id, each))
  return { text: both.map(({ text }) => text).join(' and '), creatures: both.flatMap(({ creatures }) => creatures) }
}

function section(die: StationDie, label: string, alsoUses: StationDie[]): PartRule {
  const id = PART_OF_DIE[die]
  const table = `station-${id}`
  const follows = alsoUses.map((each) => PART_OF_DIE[each])
  return { id, label, table, opens: true, follows, read: (sheet, total) => readRow(sheet, table, total) }
}

export const station: Generator = {
  title: ({ location }) => `Station under ${location?.text}`,
  parts: [
    section(4, 'Levels down', [6]),
    section(6, 'Tubes', [12]),
    section(8, 'Age of the level', []),
    section(10, 'Surface location', [8]),
    { ...section(12, 'Temple on the way up', [20]), secret: true },
    { ...section(20, 'Encounter', [4, 6, 8, 12]), secret: true, read: readEncounter },
  ],
  inWords: describeStation,
}

function describeStation({ level, size, age, location, temple, encounter }: Parts): string {
  const shape = `${plural(countIn(level), 'level')} down, ${plural(countIn(size), 'tube')}`
  return `${location?.text}: ${shape}, ${age?.text}. Temple of ${temple?.text}. Encounter: ${encounter?.text}.`
}

/** A station from a d4, d6, d8, d10, d12 and d20, thrown in that order. */
function rollStation(maker: Maker): { text: string; parts: GeneratedPart[] } {
  const parts = deal(maker, station)
  return { text: describeStation(byId(parts)), parts }
}

/** The station that a disk's destination stands for: the same dice give the same station. */
export const stationAt = (maker: Maker, { dice }: GeneratedPart) =>
  rollStation({
    ...maker,
    dice: typedFirst(
      dice.map(([, face]) => face),
      maker.dice,
    ),
  })

export const travelDisk: Generator = {
  title: () => 'Travel disk',
  lasting: true,
  alsoReads: Object.values(PART_OF_DIE).map((id) => `station-${id}`),
  parts: Array.from({ length: DESTINATIONS }, (_, index) => ({
    id: `button-${index + 1}`,
    label: `Button ${index + 1}`,
    secret: true,
    read: (sheet) => ({ text: rollStation(sheet).text }),
  })),
}
