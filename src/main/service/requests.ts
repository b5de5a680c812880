import { z } from 'zod'
import { checked } from '#game/campaign/engine'
import { Refusal } from '#game/dice/refusal'
import type { RequestName, Requests } from '#ipc/contract'
import type { WorkshopRequests } from '#ipc/workshop'
import type { Dashboard } from './dashboard'
import type { RequestTable } from './request-table'
import { adventureRequests } from './adventure-requests'
import { backupRequests } from './backup-requests'
import { journalRequests } from './journal-requests'
import { libraryRequests } from './library-requests'
import { sessionRequests } from './session-requests'
import { sharingRequests } from './sharing-requests'

const requests: RequestTable<Omit<Requests, keyof WorkshopRequests>> = {
  ...adventureRequests,
  ...backupRequests,
  ...journalRequests,
  ...libraryRequests,
  ...sessionRequests,
  ...sharingRequests,
}

export const requestMessageSchema = z.object({ id: z.number(), name: z.string(), args: z.array(z.unknown()) })

export async function answerRequest(dashboard: Dashboard, name: string, [given]: unknown[]): Promise<unknown> {
  // The importers and their libraries are half of main's code, so they load when first asked for.
  const table: Partial<RequestTable<Requests>> = Object.hasOwn(requests, name)
    ? requests
    : (await import('./workshop-requests')).workshopRequests
  const request = Object.hasOwn(table, name) ? table[name as RequestName] : undefined
  if (!request) throw new Refusal(`There is no request “${name}”.`)
  // JSON turns an argument that was left undefined into null.
  return request.handle(dashboard, checked(request.argument, given ?? undefined) as never)
}
