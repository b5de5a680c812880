import { screen, type BrowserWindow, type Display, type Input } from 'electron'
import type { DisplayState, Requests } from '#ipc/contract'
import { PLAYER_CHANNEL } from '#ipc/wire'
import type { Service } from '../../service/service'
import type { Settings } from '../../service/settings'
import { fitWithin, recognise, traitsOf, type Bounds } from './placement'
import { PlayerWindow } from './player-window'
import { sendTo } from './security'

const FIRST_SIZE = { width: 960, height: 540 }
/** An unplugged monitor's windows jump before its loss is announced, so only a move that lasts is the referee's. */
const SETTLE_MS = 750

/** Puts the player window on the right monitor, and keeps it off the referee's as monitors come and go. */
export class PlayerDisplay {
  private player: PlayerWindow | undefined
  private monitorId: number | undefined
  private mode: 'windowed' | 'fullscreen' = 'windowed'
  private waiting = false

  constructor(
    private readonly outFolder: string,
    private readonly referee: BrowserWindow,
    private readonly service: Service,
    private readonly settings: Settings,
  ) {
    service.listen(({ name, data }) => {
      if (name === 'view') sendTo(this.player?.window, PLAYER_CHANNEL, JSON.stringify(data))
    })
    screen.on('display-removed', (_event, gone) => this.unplugged(gone))
    screen.on('display-added', () => this.plugged())
  }

  set(...[wanted]: Parameters<Requests['display.set']>): void {
    if (wanted === 'closed') return this.close()
    const other = wanted === 'auto' ? this.otherMonitor() : undefined
    if (other) return this.show(other, 'fullscreen')
    if (this.state === 'windowed') return this.player?.window.showInactive()
    const { playerBounds } = this.settings.values
    this.show(screen.getDisplayMatching(playerBounds ?? this.referee.getBounds()), 'windowed')
  }

  close(): void {
    this.remember()
    this.player?.window.destroy()
  }

  private get state(): DisplayState {
    return !this.player ? 'closed' : this.waiting ? 'waiting' : this.mode
  }

  private otherMonitor(): Display | undefined {
    const referees = screen.getDisplayMatching(this.referee.getBounds())
    const others = screen.getAllDisplays().filter(({ id }) => id !== referees.id)
    return recognise(others, this.settings.values.playerMonitor) ?? others[0]
  }

  private show(monitor: Display, mode: typeof this.mode): void {
    if (this.state === 'fullscreen' && mode === 'fullscreen' && monitor.id === this.monitorId) return
    this.remember()
    const wanted = (mode === 'windowed' && this.settings.values.playerBounds) || FIRST_SIZE
    const bounds = fitWithin(monitor.workArea, wanted)
    this.player ??= this.open(bounds)
    this.monitorId = monitor.id
    this.mode = mode
    this.waiting = false
    this.player.showAt(bounds, mode === 'fullscreen', this.referee)
    if (mode === 'fullscreen') this.settings.set({ playerMonitor: traitsOf(monitor) })
    this.service.showDisplay(this.state)
  }

  private open(bounds: Bounds): PlayerWindow {
    const player = new PlayerWindow(this.outFolder, bounds, this.service, (input) => this.pressed(input))
    const { window } = player
    let settling: NodeJS.Timeout | undefined
    const settleSoon = (): void => {
      clearTimeout(settling)
      settling = setTimeout(() => this.settle(), SETTLE_MS)
    }
    window.on('move', settleSoon).on('enter-full-screen', settleSoon).on('leave-full-screen', settleSoon)
    window.on('close', () => this.remember())
    window.on('closed', () => {
      clearTimeout(settling)
      this.player = undefined
      this.service.showDisplay(this.state)
    })
    return player
  }

  /** Catches up with what the referee has done to the window by hand. */
  private settle(): void {
    if (!this.player || this.waiting) return
    this.monitorId = screen.getDisplayMatching(this.player.window.getBounds()).id
    this.mode = this.player.fullscreen ? 'fullscreen' : 'windowed'
    this.service.showDisplay(this.state)
  }

  private pressed({ key }: Input): void {
    if (!this.player || !['F11', 'f', 'F', 'Escape'].includes(key)) return
    const fullscreen = key !== 'Escape' && this.mode === 'windowed'
    this.settle()
    this.player.fullscreen = fullscreen
    this.mode = fullscreen ? 'fullscreen' : 'windowed'
    this.service.showDisplay(this.state)
  }

  private unplugged(gone: Display): void {
    if (!this.player || this.waiting) return
    // When it is the laptop's lid that closes, the referee's window lands beneath the players'.
    const coversReferee = this.mode === 'fullscreen' && screen.getAllDisplays().length < 2
    if (gone.id !== this.monitorId && !coversReferee) return
    this.waiting = true
    this.player.hide()
    this.service.showDisplay(this.state)
  }

  private plugged(): void {
    const monitor = this.state === 'waiting' && this.otherMonitor()
    if (monitor) this.show(monitor, this.mode)
  }

  private remember(): void {
    if (this.player && this.state === 'windowed') this.settings.set({ playerBounds: this.player.window.getBounds() })
  }
}
