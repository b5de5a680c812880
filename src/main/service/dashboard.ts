import { runCommand } from '#game/campaign/engine'
import type { Campaign } from '#game/campaign/schema'
import type { LogEntry } from '#game/core/log'
import { Refusal } from '#game/dice/refusal'
import { openLibrary, type Library } from '#game/library/library'
import { referenceBookShape } from '#game/library/reference/schema'
import type { Book } from '#game/library/schema'
import { buildPlayerView } from '#game/player-view/build'
import type { PlayerView } from '#game/player-view/view'
import type { Change, DisplayState, OpenCampaign, Session, Stage } from '#ipc/contract'
import type { Share } from '#ipc/sharing'
import { version } from '../../../package.json'
import type { CampaignFile } from '../storage/campaign-file'
import { Campaigns } from './campaigns'
import type { Emit, Host } from './host'
import { Journal } from './journal/journal'
import { isLongPause } from './journal/sittings'
import { PlayerStage } from './stage'

const OPENING_LOG_LINES = 100

/** All that the pages show, and the events that keep them up to date. */
export class Dashboard {
  readonly campaigns: Campaigns
  readonly players: PlayerStage
  display: DisplayState = 'closed'
  share: Share | null = null
  /** Waits for the first page that asks for the session. */
  launchNotice: string | undefined
  /** A page has asked for the session. */
  attended = false
  private readonly book: Book
  private openJournal: Journal | undefined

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
      unopened: () => emit('session', this.session),
      notice: (text) => (this.attended ? emit('notice', text) : (this.launchNotice = text)),
      switched: (how) => {
        const file = this.campaigns.current
        this.openJournal = file && new Journal(file)
        if (how === 'restored') this.openJournal?.forgoRecap()
        this.players.update({ scene: { kind: 'title' }, blackout: false })
        this.announce()
      },
    })
    this.players = new PlayerStage((stage) => this.viewOf(this.campaigns.current?.state, stage), emit)
  }

  get journal(): Journal {
    if (!this.openJournal) throw new Refusal('Open a campaign first.')
    return this.openJournal
  }

  get library(): Library {
    return openLibrary(this.host.world.rulebook, this.campaigns.current?.state.own)
  }

  get session(): Session {
    const { theme, recent } = this.host.settings.values
    const { stage, view } = this.players
    const { book, display } = this
    const { current: file, unopened } = this.campaigns
    const campaign = file && { campaign: forPage(file, this.journal) }
    return { host: this.host.kind, version, theme, recent, book, stage, view, display, unopened, ...campaign }
  }

  run(call: unknown): void {
    const file = this.campaigns.required
    const newSitting = isLongPause(file.log.before(Infinity, 1)[0]?.at, Date.now())
    const { state, scene, ...action } = runCommand(file.state, call, this.host.world, { newSitting })
    if (!action.patches.length && !action.log.length) return this.show({ scene })
    const log = stamped(action.log, state.clock)
    const { stage } = this.players
    const seen = this.witness(state, () => this.viewOf(state, { ...stage, scene: scene ?? stage.scene }))
    this.publish(file.commit(state, { ...action, log, seen }), { scene })
  }

  step(direction: 'undo' | 'redo'): void {
    this.publish(this.campaigns.required[direction]())
    if (this.watched) this.journal.witness.resume(this.players.view)
  }

  /** Changes the stage between actions. */
  show(stage?: Partial<Stage>): void {
    this.players.update(stage)
    const file = this.campaigns.current
    file?.addSeen(this.witness(file.state, () => this.players.view))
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

  showShare(share: Share | null): void {
    this.emit('share', (this.share = share))
  }

  private get watched(): boolean {
    return this.display === 'windowed' || this.display === 'fullscreen' || !!this.share?.screens
  }

  /** With no display up the players see nothing, so what the referee tries out alone stays out of their recap. */
  private witness({ clock }: Campaign, view: () => PlayerView): LogEntry[] {
    return this.watched ? this.journal.witness.watch(view(), clock) : []
  }

  private viewOf(state: Campaign | undefined, stage: Stage): PlayerView {
    const { book, host } = this
    return buildPlayerView(state && { state, book, library: openLibrary(host.world.rulebook, state.own) }, stage)
  }

  /** Puts the open campaign, under its present name and path, at the head of the recent list. */
  private announce(): void {
    const file = this.campaigns.current
    if (file) this.host.settings.remember({ path: file.path, name: file.state.name, openedAt: Date.now() })
    this.emit('session', this.session)
  }
}

/** With what the journal needs in order to tell one game night from the next, and play from preparation. */
function stamped(log: LogEntry[], until: number): LogEntry[] {
  const at = Date.now()
  return log.map((entry) => ({ ...entry, at, ...(entry === log.at(-1) && entry.time !== until && { until }) }))
}

function forPage(file: CampaignFile, { recapDue }: Journal): OpenCampaign {
  const { own, ...state } = file.state
  const { path, history, status: save } = file
  return {
    path,
    state,
    history,
    save,
    log: file.log.before(Infinity, OPENING_LOG_LINES),
    ...(recapDue && { recapDue }),
  }
}
