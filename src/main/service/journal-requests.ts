import { z } from 'zod'
import type { JournalRequests } from '#ipc/journal'
import type { RequestTable } from './request-table'

const sitting = z.int().optional()

export const journalRequests: RequestTable<JournalRequests> = {
  'journal.sittings': { argument: z.undefined(), handle: ({ journal }) => journal.reader.sittings },
  'journal.rows': {
    argument: z.strictObject({
      source: z.enum(['log', 'seen']),
      text: z.string().max(200).optional(),
      sitting,
      day: z.int().optional(),
      offset: z.int().min(0),
      count: z.int().min(0).max(1000),
    }),
    handle: ({ journal }, { offset, count, ...query }) => journal.reader.rows(query, offset, count),
  },
  'journal.recap': { argument: z.undefined(), handle: ({ journal }) => journal.recap() },
  'journal.export': {
    argument: z.strictObject({ audience: z.enum(['players', 'referee']), sitting }),
    handle: ({ journal }, wanted) => journal.export(wanted),
  },
}
