import { z } from 'zod'
import { Refusal } from '#game/dice/refusal'
import { SHELVES, type Bundle } from '#game/workshop/shelves'
import { quoted, type Findings, type Steps } from './findings'
import { addFoundryTable, foundryTableSchema } from './foundry'

const PACK_FORMAT = 'petal-screen-pack'
const PACK_VERSION = 1

const packSchema = z.looseObject({ format: z.literal(PACK_FORMAT), version: z.int() })
const entriesSchema = z.array(z.looseObject({ name: z.string().catch('') }).catch({ name: '' })).catch([])

export const writePack = (bundle: Bundle): string =>
  `${JSON.stringify({ format: PACK_FORMAT, version: PACK_VERSION, ...bundle }, undefined, 2)}\n`

/** One JSON value, or one to a line as in a Foundry compendium. Nothing, if the text is neither. */
export function parseJson(text: string): { value: unknown } | undefined {
  const attempt = (parse: () => unknown): { value: unknown } | undefined => {
    try {
      return { value: parse() }
    } catch {
      return undefined
    }
  }
  const lines = (): unknown[] => text.split('\n').flatMap((line) => (line.trim() ? [JSON.parse(line)] : []))
  return attempt(() => JSON.parse(text)) ?? attempt(lines)
}

/** Advice on text that is not JSON. The parser does not always say where it stopped. */
export function whereJsonFails(text: string): string {
  let position = text.length
  try {
    JSON.parse(text)
  } catch (error) {
    position = Number(/at position (\d+)/.exec(String(error))?.[1] ?? position)
  }
  if (position >= text.trimEnd().length) return 'It may have been cut short, or edited by hand.'
  return `Look at line ${text.slice(0, position).split('\n').length}, near ${quoted(text.slice(Math.max(0, position - 20), position + 20))}.`
}

/** A pack of our own, or Foundry RollTables: one, a list, or a list inside an export. */
export function* readJson(findings: Findings, value: unknown): Steps {
  const pack = packSchema.safeParse(value).data
  if (pack) {
    if (pack.version > PACK_VERSION)
      throw new Refusal('This pack was made by a newer Petal Screen. Update to import it.')
    for (const shelf of SHELVES)
      for (const draft of entriesSchema.parse(pack[shelf]))
        findings.finds.push({ shelf, draft, doubts: [], exact: true })
    return
  }
  const holder = z
    .object({ tables: z.array(z.unknown()).optional(), items: z.array(z.unknown()).optional() })
    .safeParse(value).data
  const candidates = Array.isArray(value) ? value : (holder?.tables ?? holder?.items ?? [value])
  for (const [index, candidate] of candidates.entries()) {
    const table = foundryTableSchema.safeParse(candidate).data
    if (table) addFoundryTable(findings, table)
    else
      findings.doubts.push({
        text: `${candidates.length > 1 ? `Entry ${index + 1}` : 'This JSON'} is neither a Foundry RollTable nor a Petal Screen pack.`,
      })
    yield 0
  }
}
