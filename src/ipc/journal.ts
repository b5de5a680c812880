export type JournalRequests = Record<never, never>
