import type { WorkshopRequests } from '#ipc/workshop'
import type { RequestTable } from './request-table'

export const workshopRequests: RequestTable<WorkshopRequests> = {}
