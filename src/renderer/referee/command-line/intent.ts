import type { CommandArgs, CommandName } from '#game/campaign/commands'
import type { CampaignView } from '#game/campaign/game'
import type { useLibrary } from '../stores/library'
import type { useScreen } from '../stores/screen'
import type { useSession } from '../stores/session'

/** One reading of what has been typed. With no `run`, the preview says what is wrong or missing. */
export interface Intent {
  preview: string
  run?(): unknown
  /** The line as Tab would complete it. */
  completion?: string
  targets?: string[]
}

/** What a reading may consult and do. */
export interface Desk {
  view: CampaignView
  library: Pick<ReturnType<typeof useLibrary>, 'search' | 'findCreatures' | 'tables'>
  screen: ReturnType<typeof useScreen>
  session: ReturnType<typeof useSession>
  /** Passes on any dice typed after `=`. */
  run<Name extends CommandName>(name: Name, args: CommandArgs<Name>, faces?: number[]): Promise<boolean>
}

export type Reader = (text: string, desk: Desk) => Intent[]
