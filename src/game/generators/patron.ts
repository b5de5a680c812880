import { tellTable } from '../tables/tell'
import type { Generator, PartRule, Parts, Reading, Sheet } from './generator'
import { rollName } from './npc'

/** The table that says who stands behind a job, for the starting points that have one. */
const SPONSORS: Record<string, string> = { clan: 'clan', temple: 'deity', legion: 'legion' }

const tell = ({ dice, library }: Sheet, tableId: string, total?: number) =>
  tellTable(dice, library, library.table(tableId), { total })

function readPatron(sheet: Sheet, total: number): Reading {
  const { text, creatures } = tell(sheet, 'patron', total)
  return { text, creatures: creatures.map((creature) => ({ count: 1, ...creature })) }
}

function readName(sheet: Sheet): Reading {
  const { patron } = sheet.parts
  const nonhuman = sheet.book.origins[patron?.creatures?.[0]?.creature ?? '']?.id
  return { text: rollName(sheet, nonhuman ?? 'human', !nonhuman && patron?.key !== 'foreigner') }
}

const patronParts: PartRule[] = [
  { id: 'patron', label: 'Patron', table: 'patron', read: readPatron },
  {
    id: 'retinue',
    label: 'Retinue',
    follows: ['patron'],
    read: (sheet) => tell(sheet, 'patron-retinue', sheet.parts.patron?.total),
  },
  { id: 'name', label: 'Name', follows: ['patron'], read: readName },
]

export const patron: Generator = {
  title: ({ name }) => `${name?.text}, a patron`,
  lead: 'patron',
  alsoReads: ['patron-retinue', 'patron-species', 'country'],
  parts: patronParts,
}

const startOf = ({ start }: Parts): string => start?.key ?? 'foreigner'

export const job: Generator = {
  title: ({ name }) => `A job from ${name?.text}`,
  lead: 'patron',
  alsoReads: ['patron-retinue', 'clan-mission', 'temple-mission', 'legion-mission', 'foreigner-mission'],
  parts: [
    ...patronParts,
    { id: 'start', label: 'Starting point', table: 'starting-point' },
    {
      id: 'sponsor',
      label: 'On behalf of',
      follows: ['start'],
      applies: ({ parts }) => startOf(parts) in SPONSORS,
      table: ({ parts }) => SPONSORS[startOf(parts)] ?? 'clan',
    },
    { id: 'mission', label: 'Mission', follows: ['start'], table: ({ parts }) => `${startOf(parts)}-mission` },
  ],
}
