export type BackupRequests = Record<never, never>
