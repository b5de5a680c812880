import { readFile, stat } from 'node:fs/promises'
import { basename, resolve } from 'node:path'
import { runCommand } from '#game/campaign/engine'
import { Refusal } from '#game/dice/refusal'
import { openLibrary } from '#game/library/library'
import type { OwnEntries } from '#game/library/schema'
import { COLUMN_ROLES, type ColumnRole } from '#game/workshop/columns'
import { bundleOf, describeCounts, SHELVES, summaryOf, type Bundle, type Entry } from '#game/workshop/shelves'
import { MAX_IMPORT_BYTES, TOO_LARGE, type Doubt } from '#ipc/workshop'
import { textOf } from '../../importers/decode'
import { bundleFor } from '../../importers/merge'
import type { Source } from '../../importers/read'
import { readWhole, type Reading } from '../../importers/reading'
import { rulebook } from '../../rulebook'
import { createWorld } from '../../service/world'
import { CampaignFile } from '../../storage/campaign-file'
import { createAt, isFree } from '../../storage/new-file'
import { explained } from '../../storage/problems'

export interface ImportOptions {
  into?: string
  columns?: string
  all?: true
  replace?: true
}

export interface Imported extends Bundle {
  warnings: string[]
  /** With `--into`: how many entries the campaign gained or had replaced. */
  added?: number
}

function rolesIn(list: string): ColumnRole[] {
  const roles = list.split(',').map((word) => word.trim().toLowerCase())
  const unknown = roles.find((role) => !Object.hasOwn(COLUMN_ROLES, role))
  if (unknown !== undefined)
    throw new Refusal(`A column cannot hold “${unknown}”. Choose from ${Object.keys(COLUMN_ROLES).join(', ')}.`)
  return roles as ColumnRole[]
}

const worded = ({ line, text }: Doubt, name?: string): string =>
  [line && `Line ${line}`, name, text].filter(Boolean).join(': ')

function read(
  source: Source,
  { columns, all }: ImportOptions,
  own?: OwnEntries,
): { reading: Reading; chosen: number[]; result: Imported } {
  const library = openLibrary(rulebook, own)
  let reading = readWhole(source, library)
  if (columns) {
    const asking = reading.sheets.some(({ question }) => question)
    const choice = { roles: rolesIn(columns) }
    const meant = reading.sheets.flatMap(({ question }, sheet) => (question || !asking ? [[sheet, choice]] : []))
    reading = readWhole(source, library, Object.fromEntries(meant))
  }
  const { incoming, doubts, sheets } = reading
  const chosen = incoming.flatMap(({ tentative }, place) => (all || !tentative ? place : []))
  const warnings = [
    ...sheets.flatMap(({ line, question, samples }) =>
      question
        ? worded({
            line,
            text: `${question} Its first row is “${samples[0]?.join(' | ')}”. Say with --columns, such as --columns name,hd,notes.`,
          })
        : [],
    ),
    ...doubts.map((doubt) => worded(doubt)),
    ...incoming.flatMap(({ entry, line, tentative, doubts: its }) =>
      tentative && !all
        ? worded({ line, text: `${tentative} It is left out; --all includes it.` }, entry.name)
        : its.map((doubt) => worded(doubt, entry.name)),
    ),
  ]
  if (!chosen.length)
    throw new Refusal([`Found no tables or creatures in “${source.name}”.`, ...warnings.slice(0, 20)].join('\n'))
  const entries = bundleOf((shelf) =>
    chosen.flatMap((place): Entry | [] => (incoming[place]?.shelf === shelf ? incoming[place].entry : [])),
  )
  return { reading, chosen, result: { ...entries, warnings } }
}

async function addTo(path: string, source: Source, options: ImportOptions): Promise<Imported> {
  // Read first, so that a file that holds nothing leaves no empty campaign behind.
  const forNew = (await isFree(path)) ? read(source, options) : undefined
  if (forNew) await createAt(path)
  const file = await CampaignFile.open(path, { status: () => undefined, moved: console.error })
  try {
    const { reading, chosen, result } = forNew ?? read(source, options, file.state.own)
    const bundle = bundleFor(reading.incoming, file.state.own, { chosen, replace: options.replace })
    const added = SHELVES.reduce((sum, shelf) => sum + bundle[shelf].length, 0)
    if (added) {
      const { state, ...action } = runCommand(
        file.state,
        { name: 'own.import', args: { ...bundle, from: source.name } },
        createWorld(),
      )
      file.commit(state, action)
    }
    const unsaved = await file.whyUnsaved()
    if (unsaved) throw new Refusal(unsaved)
    return { ...result, added }
  } finally {
    await file.close()
  }
}

export async function importFile(path: string, options: ImportOptions): Promise<Imported> {
  const bytes = await explained('read', path, async () => {
    if ((await stat(path)).size > MAX_IMPORT_BYTES) throw new Refusal(TOO_LARGE)
    return readFile(path)
  })
  const source = { name: basename(path), text: textOf(bytes) }
  return options.into ? addTo(resolve(options.into), source, options) : read(source, options).result
}

export function describeImport({ warnings, added, ...bundle }: Imported): string {
  const entries = SHELVES.flatMap((shelf): Entry[] => bundle[shelf])
  const left = entries.length - (added ?? 0)
  return [
    `Found ${describeCounts((shelf) => bundle[shelf].length)}.`,
    ...entries.map((entry) => `  ${entry.name}: ${summaryOf(entry)}`),
    ...warnings.map((warning) => `Warning: ${warning}`),
    added === undefined
      ? 'Add --into CAMPAIGN to import.'
      : `Added ${added}.${left ? ` The campaign has the other ${left} already.` : ''}`,
  ].join('\n')
}
