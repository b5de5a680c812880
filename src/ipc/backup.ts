export interface Backup {
  id: string
  /** Milliseconds since 1970. */
  at: number
  /** The game clock. */
  clock: number
  reason: 'automatic' | 'requested' | 'before-restore'
  bytes: number
}

export interface BackedUpCampaign {
  path: string
  name: string
  /** Of its latest backup. */
  at: number
}

/** A campaign that would not open, and for which something can be done. */
export interface Unopened {
  path: string
  reason: string
  damaged: boolean
}

export interface Recovery {
  /** Reading on `around` the damage, or only what comes `before` it. */
  way: 'around' | 'before'
  clock: number
  linesLost: number
  /** The last line of its log. */
  latest?: string
}

export interface BackupRequests {
  'backups.campaigns'(): BackedUpCampaign[]
  /** Newest first. `problem` is why the latest attempt failed. */
  'backups.list'(path: string): { folder?: string; backups: Backup[]; problem?: string }
  'backups.make'(): void
  /** The open campaign is backed up and then restored in place. Any other is restored to a new file, which opens. */
  'backups.restore'(backup: { path: string; id: string }): void

  /** These three concern the session's `unopened` campaign. The recovery that keeps most comes first. */
  'rescue.recoveries'(): Recovery[]
  'rescue.recover'(way: Recovery['way']): void
  'rescue.dismiss'(): void
}
