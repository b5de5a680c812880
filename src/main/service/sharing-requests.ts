import { z } from 'zod'
import type { SharingRequests } from '#ipc/sharing'
import type { RequestTable } from './request-table'

export const sharingRequests: RequestTable<SharingRequests> = {
  'sharing.get': { argument: z.undefined(), handle: ({ share }) => share },
  'sharing.start': { argument: z.string().optional(), handle: ({ host }, address) => host.sharing?.start(address) },
  'sharing.stop': { argument: z.undefined(), handle: ({ host }) => host.sharing?.stop() },
}
