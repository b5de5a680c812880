import { z } from 'zod'
import { idSchema } from '#game/core/value-schema'
import { linkProblems } from '#game/workshop/loops'
import { readyMadeFrom } from '#game/workshop/ready-made'
import { shelfSchema } from '#game/workshop/schema'
import { SHELVES, summaryOf, type Entry } from '#game/workshop/shelves'
import { EXPORT_FORMATS, type WorkshopRequests } from '#ipc/workshop'
import { exportEntries } from '../importers/export'
import { formSchemaFor } from './form-schema'
import { importRequests } from './import-requests'
import type { RequestTable } from './request-table'

export const workshopRequests: RequestTable<WorkshopRequests> = {
  ...importRequests,
  'workshop.list': {
    argument: z.undefined(),
    handle: ({ library }) =>
      SHELVES.flatMap((shelf) =>
        Object.values<Entry>(library.own[shelf]).map((entry) => ({
          shelf,
          id: entry.id,
          name: entry.name,
          summary: summaryOf(entry),
          archived: entry.archived,
        })),
      ),
  },
  'workshop.entry': {
    argument: z.object({ shelf: shelfSchema, id: idSchema }),
    handle: ({ host, library }, { shelf, id }) => host.world.rulebook[shelf][id] ?? library.own[shelf][id],
  },
  'workshop.form': { argument: shelfSchema, handle: (_, shelf) => formSchemaFor(shelf) },
  'workshop.readyMade': {
    argument: z.undefined(),
    handle: ({ host }) => Object.values(host.world.rulebook.creatures).flatMap(readyMadeFrom),
  },
  'workshop.linkProblems': {
    argument: idSchema,
    handle({ library }, id) {
      const tables = new Map(library.tables().map((table) => [table.id, table]))
      const table = tables.get(id)
      return table ? linkProblems(table, { tables, hasCreature: library.hasCreature }) : []
    },
  },
  'workshop.export': {
    argument: z.object({ format: z.enum(EXPORT_FORMATS), ids: z.array(idSchema).min(1) }),
    handle: ({ library }, { format, ids }) => exportEntries(library.own, format, ids),
  },
}
