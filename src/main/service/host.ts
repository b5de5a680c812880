import type { World } from '#game/campaign/engine'
import type { Events, Requests, Session } from '#ipc/contract'
import type { Settings } from './settings'

/** What the service needs from the desktop or the web server. */
export interface Host {
  kind: Session['host']
  world: World
  settings: Settings
  campaignsFolder: string
  /** Without one, no backups are kept. */
  backupsFolder?: string
  setDisplay: Requests['display.set']
  /** A host that shows no pages has none. */
  sharing?: { start(address?: string): Promise<void>; stop(): void }
  /** Each resolves to nothing when cancelled. */
  dialogs?: {
    chooseCampaign(folder: string): Promise<string | undefined>
    chooseCopy(suggestedPath: string): Promise<string | undefined>
  }
}

export type Emit = <Name extends keyof Events>(name: Name, data: Events[Name]) => void
