import { z } from 'zod'
import { nameSchema } from '#game/core/value-schema'
import { Refusal } from '#game/dice/refusal'
import { COLUMN_ROLES, type ColumnRole } from '#game/workshop/columns'
import { SHELVES } from '#game/workshop/shelves'
import type { WorkshopRequests } from '#ipc/workshop'
import { textOf } from '../importers/decode'
import { bundleFor, withLinks } from '../importers/merge'
import type { Source } from '../importers/read'
import { previewOf, readInSteps, type Reading } from '../importers/reading'
import type { Choices } from '../importers/sheets'
import type { Dashboard } from './dashboard'
import type { RequestTable } from './request-table'

const STEP_MS = 15

interface PendingImport {
  source: Source
  choices: Choices
  steps: Generator<number, Reading>
  reading?: Reading
}

/** Kept with the open campaign's file, so that it goes when that does. */
const pendingImports = new WeakMap<object, PendingImport>()

function begin({ campaigns, library }: Dashboard, source: Source, choices: Choices): void {
  pendingImports.set(campaigns.required, { source, choices, steps: readInSteps(source, library, choices) })
}

function pendingIn({ campaigns }: Dashboard): PendingImport {
  const pending = pendingImports.get(campaigns.required)
  if (!pending) throw new Refusal('That import is no longer open. Choose the file again.')
  return pending
}

const placeSchema = z.int().min(0)

export const importRequests: RequestTable<Pick<WorkshopRequests, keyof WorkshopRequests & `import.${string}`>> = {
  'import.start': {
    argument: z.object({ name: z.string().max(300), base64: z.string() }),
    handle: (dashboard, { name, base64 }) =>
      begin(dashboard, { name, text: textOf(Buffer.from(base64, 'base64')) }, {}),
  },
  'import.columns': {
    argument: z.object({
      sheet: placeSchema,
      roles: z.array(z.enum(Object.keys(COLUMN_ROLES) as ColumnRole[])).optional(),
      headed: z.boolean().optional(),
    }),
    handle(dashboard, { sheet, ...choice }) {
      const { source, choices } = pendingIn(dashboard)
      begin(dashboard, source, { ...choices, [sheet]: choice })
    },
  },
  'import.step': {
    argument: z.undefined(),
    handle(dashboard) {
      const pending = pendingIn(dashboard)
      const until = performance.now() + STEP_MS
      while (!pending.reading) {
        const step = pending.steps.next()
        if (step.done && !step.value) throw new Refusal('That file could not be read.')
        if (step.done) pending.reading = step.value
        else if (performance.now() > until) return { progress: step.value }
      }
      return { progress: 1, preview: previewOf(pending.reading, dashboard.library) }
    },
  },
  'import.entry': {
    argument: placeSchema,
    handle({ campaigns, library }, place) {
      const incoming = pendingImports.get(campaigns.required)?.reading?.incoming ?? []
      const entry = incoming[place]?.entry
      if (!entry || !('rows' in entry)) return entry
      const names = new Map(
        [...library.creatures(), ...library.tables(), ...incoming.map((each) => each.entry)].map(({ id, name }) => [
          id,
          name,
        ]),
      )
      return withLinks(entry, ({ id }) => `[[${names.get(id) ?? id}]]`)
    },
  },
  'import.commit': {
    argument: z.object({
      chosen: z.array(placeSchema),
      names: z.record(z.string(), nameSchema).optional(),
      replace: z.boolean().optional(),
    }),
    handle(dashboard, choice) {
      const { source, reading } = pendingIn(dashboard)
      if (!reading) throw new Refusal('The file is still being read.')
      const bundle = bundleFor(reading.incoming, dashboard.library.own, choice)
      const added = SHELVES.flatMap((shelf) => bundle[shelf].map(({ id }) => ({ shelf, id })))
      if (added.length) dashboard.run({ name: 'own.import', args: { ...bundle, from: source.name } })
      pendingImports.delete(dashboard.campaigns.required)
      return added
    },
  },
  'import.cancel': {
    argument: z.undefined(),
    handle: ({ campaigns }) => void pendingImports.delete(campaigns.required),
  },
}
