import type { AdventureRequests } from '#ipc/adventure'
import type { RequestTable } from './request-table'

export const adventureRequests: RequestTable<AdventureRequests> = {}
