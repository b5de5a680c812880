import { powerSaveBlocker, type BrowserWindow, type Input } from 'electron'
import { PLAYER_CHANNEL } from '#ipc/wire'
import type { Service } from '../../service/service'
import type { Bounds } from './placement'
import { openPage, sendTo } from './security'

/** macOS's own fullscreen takes a Space to itself and can black out the other screen. */
const SIMPLE_FULLSCREEN = process.platform === 'darwin'
const ARRIVAL_MS = 750

/** The window that the players see, wherever it is put. */
export class PlayerWindow {
  readonly window: BrowserWindow

  constructor(outFolder: string, bounds: Bounds, service: Service, onKey: (input: Input) => void) {
    const window = openPage('player', { outFolder, ...bounds, title: 'Player Display', backgroundColor: '#10141f' })
    this.window = window
    window.removeMenu()
    window.webContents.on('dom-ready', () => sendTo(window, PLAYER_CHANNEL, JSON.stringify(service.view)))
    window.webContents.on('before-input-event', (_event, input) => {
      if (input.type === 'keyDown' && !input.isAutoRepeat && !input.control && !input.meta && !input.alt) onKey(input)
    })
    const keepAwake = powerSaveBlocker.start('prevent-display-sleep')
    window.on('closed', () => powerSaveBlocker.stop(keepAwake))
  }

  get fullscreen(): boolean {
    return SIMPLE_FULLSCREEN ? this.window.isSimpleFullScreen() : this.window.isFullScreen()
  }

  set fullscreen(wanted: boolean) {
    if (SIMPLE_FULLSCREEN) this.window.setSimpleFullScreen(wanted)
    else this.window.setFullScreen(wanted)
  }

  /** Fullscreen takes no monitor, only the one that the window is on. The keyboard stays with `keyboardOwner`. */
  showAt(bounds: Bounds, fullscreen: boolean, keyboardOwner: BrowserWindow): void {
    this.hide()
    // Some window managers focus a window that appears or goes fullscreen, whatever it asked for.
    const handBack = (): void => keyboardOwner.focus()
    this.window.on('focus', handBack)
    setTimeout(() => this.window.off('focus', handBack), ARRIVAL_MS)
    this.window.setBounds(bounds)
    this.window.showInactive()
    if (fullscreen) this.fullscreen = true
  }

  hide(): void {
    if (this.fullscreen) this.fullscreen = false
    this.window.hide()
  }
}
