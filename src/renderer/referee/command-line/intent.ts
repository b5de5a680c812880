import type { CommandArgs, CommandName } from '#game/campaign/commands'
import type { CampaignView } from '#game/campaign/game'
import type { PageCampaign } from '#game/campaign/schema'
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

export interface Action {
  word: string
  label: string
  /** Examples for the sheet of keys; without them it is not listed there. */
  usage?: string[]
  /** Given what follows the word, as typed. A function is what to do; nothing means that it does not apply. */
  read(desk: Desk, rest: string): Partial<Intent> | (() => unknown) | false | undefined
}

/** Something in the campaign that the command line can find by name. */
export interface Findable {
  name: string
  /** What it is, as "area" or "note". */
  what: string
  open(): unknown
}

/** By collection of the campaign, how one of its entries is found, if it is. */
export type Finders = {
  [Part in keyof PageCampaign]?: PageCampaign[Part] extends Record<string, infer Entry>
    ? (entry: Entry) => Findable | false
    : never
}

/** What a pane adds to the command line. It loads with the page, so it must stay small. */
export interface Vocabulary {
  /** Heads its actions on the sheet of keys. */
  title: string
  actions?: Action[]
  findables?: Finders
}
