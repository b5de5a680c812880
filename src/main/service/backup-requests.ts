import { z } from 'zod'
import type { BackupRequests } from '#ipc/backup'
import type { RequestTable } from './request-table'
import { recoveries, recoverUnopened, restore } from './rescue'
import { pathSchema } from './session-requests'

const nothing = z.undefined()

export const backupRequests: RequestTable<BackupRequests> = {
  'backups.campaigns': { argument: nothing, handle: ({ campaigns }) => campaigns.backups.campaigns() },
  'backups.list': { argument: pathSchema, handle: ({ campaigns }, path) => campaigns.backups.list(path) },
  'backups.make': {
    argument: nothing,
    handle: ({ campaigns }) => campaigns.backups.make(campaigns.required, 'requested'),
  },
  'backups.restore': {
    argument: z.strictObject({ path: pathSchema, id: z.string() }),
    handle: (dashboard, { path, id }) => restore(dashboard, path, id),
  },
  'rescue.recoveries': { argument: nothing, handle: recoveries },
  'rescue.recover': { argument: z.enum(['around', 'before']), handle: recoverUnopened },
  'rescue.dismiss': {
    argument: nothing,
    handle(dashboard) {
      dashboard.campaigns.unopened = undefined
      dashboard.emit('session', dashboard.session)
    },
  },
}
