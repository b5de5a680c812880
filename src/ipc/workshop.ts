export type WorkshopRequests = Record<never, never>
