import type { BackupRequests } from '#ipc/backup'
import type { RequestTable } from './request-table'

export const backupRequests: RequestTable<BackupRequests> = {}
