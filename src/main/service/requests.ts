import { z } from 'zod'
import { checked } from '#game/campaign/engine'
import { Refusal } from '#game/dice/refusal'
import type { RequestName, Requests } from '#ipc/contract'
import type { Dashboard } from './dashboard'
import type { RequestTable } from './request-table'
import { adventureRequests } from './adventure-requests'
import { backupRequests } from './backup-requests'
import { journalRequests } from './journal-requests'
import { libraryRequests } from './library-requests'
import { sessionRequests } from './session-requests'
import { sharingRequests } from './sharing-requests'
import { workshopRequests } from './workshop-requests'

const requests: RequestTable<Requests> = {
  ...adventureRequests,
  ...backupRequests,
  ...journalRequests,
  ...libraryRequests,
  ...sessionRequests,
  ...sharingRequests,
  ...workshopRequests,
}

export const requestMessageSchema = z.object({ id: z.number(), name: z.string(), args: z.array(z.unknown()) })

export function answerRequest(dashboard: Dashboard, name: string, [given]: unknown[]): unknown {
  if (!Object.hasOwn(requests, name)) throw new Refusal(`There is no request “${name}”.`)
  const { argument, handle } = requests[name as RequestName]
  // JSON turns an argument that was left undefined into null.
  return handle(dashboard, checked(argument, given ?? undefined) as never)
}
