import type { Patch } from 'immer'
import type { CommandCall } from '#game/campaign/commands'
import type { PageCampaign } from '#game/campaign/schema'
import type { LogEntry } from '#game/core/log'
import type { Scene } from '#game/core/scene'
import type { Book } from '#game/library/schema'
import type { PlayerView } from '#game/player-view/view'
import type { LibraryRequests } from './library'
import type { AdventureRequests } from './adventure'
import type { JournalRequests } from './journal'
import type { Share, SharingRequests } from './sharing'
import type { WorkshopRequests } from './workshop'
import type { BackupRequests, Unopened } from './backup'

export type Theme = 'dark' | 'light'

export interface RecentCampaign {
  path: string
  name: string
  /** Milliseconds since 1970. */
  openedAt: number
}

/** A log entry with its place in the campaign's whole log. Numbers only rise; undo may leave gaps. */
export interface LogLine extends LogEntry {
  number: number
}

/** What undo and redo would do, where there is something. */
export interface History {
  undo?: string
  redo?: string
}

export type SaveStatus = { state: 'saved' | 'saving' } | { state: 'failing'; reason: string }

export interface Stage {
  scene: Scene
  /** Covers the scene until the referee lifts it. */
  blackout: boolean
}

/** `waiting` is a display whose monitor has been unplugged. */
export type DisplayState = 'closed' | 'windowed' | 'fullscreen' | 'waiting'

export interface OpenCampaign {
  path: string
  state: PageCampaign
  /** The latest lines, oldest first. */
  log: LogLine[]
  history: History
  save: SaveStatus
  /** It has just been opened, and was played before. */
  recapDue?: true
}

/** Everything that the referee's page needs in order to draw itself. */
export interface Session {
  host: 'desktop' | 'browser'
  version: string
  theme: Theme
  recent: RecentCampaign[]
  book: Book
  campaign?: OpenCampaign
  unopened?: Unopened
  stage: Stage
  display: DisplayState
  view: PlayerView
  /** Something to tell the referee once, such as why the file named at launch did not open. */
  notice?: string
}

/** One action, undo or redo, as the page applies it. */
export interface Change {
  patches: Patch[]
  logged: LogLine[]
  /** The numbers of lines that an undo took back. */
  retracted: number[]
  history: History
  /** The campaign's own library entries changed, so the catalogue is out of date. */
  libraryChanged?: true
}

export type SubjectRequests = LibraryRequests &
  AdventureRequests &
  JournalRequests &
  WorkshopRequests &
  BackupRequests &
  SharingRequests

/** What the referee's page may ask. A request that is refused rejects with a message for the referee. */
export interface Requests extends SubjectRequests {
  'session.get'(): Session
  'session.theme'(theme: Theme): void

  /** New campaigns and the sample go in the campaigns folder, under a file name not yet taken. */
  'campaign.create'(name: string): void
  'campaign.sample'(): void
  /** Without a path, asks with the desktop's dialog. */
  'campaign.open'(path?: string): void
  /** Returns where the copy went, or nothing if the dialog was cancelled. Play goes on in the original. */
  'campaign.saveCopy'(): string | undefined
  /** Leaves the campaign's file behind and goes on in a new one. */
  'campaign.saveElsewhere'(): void
  'campaign.close'(): void
  'campaign.forget'(path: string): void
  /** The `change` event arrives before the reply. */
  'campaign.run'(call: CommandCall): void
  'campaign.undo'(): void
  'campaign.redo'(): void

  /** Up to `count` lines before line `before`, oldest first. */
  'log.before'(query: { before: number; count: number }): LogLine[]

  'stage.set'(stage: Partial<Stage>): void
  /** `auto` is fullscreen on the other monitor, or a window where there is none. In a browser the page opens `/player` itself. */
  'display.set'(wanted: 'auto' | 'windowed' | 'closed'): void
}

/** Menu items that the page carries out. */
export type MenuAction = 'new' | 'rename' | 'undo' | 'redo' | 'keys' | 'about'

export interface Events {
  /** A campaign was opened, closed or moved, or a setting changed. */
  session: Session
  change: Change
  save: SaveStatus
  stage: Stage
  display: DisplayState
  view: PlayerView
  share: Share | null
  notice: string
  menu: MenuAction
  /** The browser host's link to main. A `session` event follows each return. */
  connection: 'lost' | 'back'
}

export type RequestName = keyof Requests
export type Reply<Name extends RequestName> = ReturnType<Requests[Name]>

/** An event as it crosses to the page. */
export type EventMessage = { [Name in keyof Events]: { name: Name; data: Events[Name] } }[keyof Events]

export interface RefereeBridge {
  request<Name extends RequestName>(name: Name, ...args: Parameters<Requests[Name]>): Promise<Reply<Name>>
  listen(listener: (event: EventMessage) => void): void
}

/** Why a player page has gone black of its own accord. */
export type Parting = 'lost' | 'dismissed'

/** A player page can only listen. It is sent the current view first. */
export interface PlayerBridge {
  listen(listener: (view: PlayerView, parting?: Parting) => void): void
}
