import type { JournalRequests } from '#ipc/journal'
import type { RequestTable } from './request-table'

export const journalRequests: RequestTable<JournalRequests> = {}
