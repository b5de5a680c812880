import type { Library } from '../library/library'
import { GENERATORS, type GeneratorId } from '../library/reference/generators'
import type { Table } from '../tables/schema'
import { byId, type Generator, type PartRule } from './generator'
import { npc } from './npc'
import { job, patron } from './patron'
import type { GeneratedPart } from './schema'
import { tribe } from './tribe'
import { station, travelDisk } from './tubeway'

const RULES: Record<GeneratorId, Generator> = {
  job,
  patron,
  npc,
  tribe,
  'tubeway-station': station,
  'travel-disk': travelDisk,
}

export type NamedGenerator = Generator & { name: string }

/** A plain table is a generator of one part. */
export function generatorOf(library: Library, id: string): NamedGenerator {
  const entry = GENERATORS.find((each) => each.id === id)
  if (entry) return { ...RULES[entry.id], name: entry.name }
  const { name } = library.table(id)
  return { name, title: () => name, lead: 'result', parts: [{ id: 'result', label: name, table: id }] }
}

/** What a page needs in order to show a generator or a table. */
export interface GeneratorEntry {
  id: string
  name: string
  /** The dice that it throws first, and in order, for rolling by hand. */
  opening: string[]
  /** The table on which a single total rolled by hand is read. */
  lead?: Table
  tables: Table[]
  isPerson: boolean
  lasting: boolean
}

export function generatorEntry(library: Library, id: string): GeneratorEntry {
  const { name, parts, alsoReads = [], lead, person, lasting } = generatorOf(library, id)
  const tablesOf = (rules: PartRule[]): Table[] =>
    rules.flatMap(({ table }) => (typeof table === 'string' ? library.table(table) : []))
  return {
    id,
    name,
    opening: tablesOf(parts.filter(({ opens }) => opens)).map(({ dice }) => dice),
    lead: tablesOf(parts.filter((part) => part.id === lead))[0],
    tables: [...tablesOf(parts), ...alsoReads.map(library.table)],
    isPerson: !!person,
    lasting: !!lasting,
  }
}

export function inWords(generator: Generator, parts: GeneratedPart[]): string {
  if (generator.inWords) return generator.inWords(byId(parts))
  if (parts.length === 1) return parts[0]?.text ?? ''
  return parts.map(({ label, text }) => `${label}: ${text.replace(/\.$/, '')}.`).join(' ')
}
