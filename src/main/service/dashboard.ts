import { runCommand } from '#game/campaign/engine'
import { openLibrary, type Library } from '#game/library/library'
import type { Book } from '#game/library/schema'
import { buildPlayerView } from '#game/player-view/build'
import type { Change, DisplayState, OpenCampaign, Session, Stage } from '#ipc/contract'
import { version } from '../../../package.json'
import type { CampaignFile } from '../storage/campaign-file'
import { Campaigns } from './campaigns'
import type { Emit, Host } from './host'
import { PlayerStage } from './stage'
import { referenceBookShape } from '#game/library/reference/schema'

const OPENING_LOG_LINES = 100

/** All that the pages show, and the events that keep them up to date. */
export class Dashboard {
  readonly campaigns: Campaigns
  readonly players: PlayerStage
  display: DisplayState = 'closed'
  /** Waits for the first page that asks for the session. */
  launchNotice: string | undefined
  private readonly book: Book

  constructor(
    readonly host: Host,
    readonly emit: Emit,
  ) {
    const { creatures, tables, ...book } = host.world.rulebook
    this.book = Object.fromEntries(Object.entries(book).filter(([part]) => !(part in referenceBookShape))) as Book
    this.campaigns = new Campaigns(host, {
      status: (status) => emit('save', status),
      moved: (explanation) => {
        this.announce()
        emit('notice', explanation)
      },
      switched: () => {
        this.players.update({ scene: { kind: 'title' }, blackout: false })
        this.announce()
      },
    })
    this.players = new PlayerStage((stage) => {
      const state = this.campaigns.current?.state
      return buildPlayerView(state && { state, book, library: this.library }, stage)
    }, emit)
  }

  get library(): Library {
    return openLibrary(this.host.world.rulebook, this.campaigns.current?.state.own)
  }

  get session(): Session {
    const { theme, recent } = this.host.settings.values
    const { stage, view } = this.players
    const { book, display } = this
    const file = this.campaigns.current
    const campaign = file && { campaign: forPage(file) }
    return { host: this.host.kind, version, theme, recent, book, stage, view, display, ...campaign }
  }

  run(call: unknown): void {
    const file = this.campaigns.required
    const { state, scene, ...action } = runCommand(file.state, call, this.host.world)
    if (action.patches.length || action.log.length) this.publish(file.commit(state, action), { scene })
    else this.players.update({ scene })
  }

  publish(change: Change, stage?: Partial<Stage>): void {
    const patches = change.patches.filter(({ path }) => path[0] !== 'own')
    const libraryChanged = patches.length < change.patches.length
    this.emit('change', { ...change, patches, ...(libraryChanged && { libraryChanged }) })
    this.players.update(stage)
    if (patches.some(({ path }) => path[0] === 'name')) this.announce()
  }

  showDisplay(display: DisplayState): void {
    if (display !== this.display) this.emit('display', (this.display = display))
  }

  /** Puts the open campaign, under its present name and path, at the head of the recent list. */
  private announce(): void {
    const file = this.campaigns.current
    if (file) this.host.settings.remember({ path: file.path, name: file.state.name, openedAt: Date.now() })
    this.emit('session', this.session)
  }
}

function forPage(file: CampaignFile): OpenCampaign {
  const { own, ...state } = file.state
  const { path, history, status: save } = file
  return { path, state, history, save, log: file.logBefore(Infinity, OPENING_LOG_LINES) }
}
