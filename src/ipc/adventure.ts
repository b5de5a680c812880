export type AdventureRequests = Record<never, never>
