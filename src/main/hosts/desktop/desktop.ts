import { join } from 'node:path'
import { app, Menu, nativeTheme, type BrowserWindow } from 'electron'
import Store from 'electron-store'
import type { Session } from '#ipc/contract'
import { REFEREE_CHANNEL } from '#ipc/wire'
import { messageFor, Service } from '../../service/service'
import { Settings, ZOOM_LEVELS } from '../../service/settings'
import { createWorld } from '../../service/world'
import type { Environment } from '../environment'
import { RefereePages } from '../referee-pages'
import { Sharing } from '../sharing/sharing'
import { askAboutUnsaved, fileDialogs, titleExports } from './dialogs'
import { menuTemplate, type MenuCommands } from './menu'
import { PlayerDisplay } from './player-display'
import { openRefereeWindow } from './referee-window'
import { listenToReferee, sendTo, servePages } from './security'

const ZOOM_STEP = 0.5

/** Joins the service to Electron's windows and menus. */
export class Desktop {
  private readonly settings: Settings
  private readonly referee: BrowserWindow
  private readonly service: Service
  private readonly display: PlayerDisplay
  private readonly sharing: Sharing
  private reflected = ''
  private leaving: Promise<void> | undefined

  constructor(environment: Environment, outFolder: string, launchPath?: string) {
    servePages(outFolder, (hash, page) => this.service.picture(hash, page))
    const settings = (this.settings = new Settings(() => new Store(environment.settingsOptions)))

    const referee = (this.referee = openRefereeWindow(outFolder, settings, (path) => this.summon(path)))
    const service = (this.service = new Service({
      kind: 'desktop',
      world: createWorld(environment.seed),
      settings,
      campaignsFolder: environment.campaignsFolder,
      backupsFolder: environment.backupsFolder,
      dialogs: fileDialogs(referee),
      setDisplay: (wanted) => this.display.set(wanted),
      sharing: { start: (address) => this.sharing.start(address), stop: () => this.sharing.stop() },
    }))
    titleExports(referee)
    this.sharing = new Sharing(service, join(outFolder, 'renderer'), environment.shareAt)
    this.display = new PlayerDisplay(outFolder, referee, service, settings)

    const pages = new RefereePages(service)
    const page = (text: string): void => sendTo(referee, REFEREE_CHANNEL, text)
    pages.add(page)
    listenToReferee(referee, (text) => pages.receive(text, page))
    service.listen(({ name, data }) => name === 'session' && this.reflect(data))
    const opening = launchPath ? service.openAtLaunch(launchPath) : Promise.resolve()
    void opening.then(() => this.reflect(service.session))

    referee.on('close', (event) => {
      event.preventDefault()
      this.leaving ??= this.leave().finally(() => (this.leaving = undefined))
    })
    // Left to itself, quitting would close the player window before the referee has been asked.
    app.on('before-quit', (event) => {
      if (referee.isDestroyed()) return
      event.preventDefault()
      referee.close()
    })
  }

  /** Comes to the front, and opens a campaign if given one. */
  summon(path?: string): void {
    if (this.referee.isDestroyed()) return
    if (this.referee.isMinimized()) this.referee.restore()
    this.referee.focus()
    if (path) this.commands.request('campaign.open', path)
  }

  private readonly tellOfFailure = (error: unknown): void => this.service.emit('notice', messageFor(error))

  private readonly commands: MenuCommands = {
    request: (name, ...args) => void this.service.request(name, ...args).catch(this.tellOfFailure),
    tellPage: (action) => this.service.emit('menu', action),
    saveCopy: () => void this.saveCopy(),
    toggleBlackout: () => this.commands.request('stage.set', { blackout: !this.service.session.stage.blackout }),
    zoom: (steps) => {
      const wanted = steps && this.settings.values.zoom + steps * ZOOM_STEP
      const zoom = Math.min(Math.max(wanted, ZOOM_LEVELS.least), ZOOM_LEVELS.most)
      this.referee.webContents.setZoomLevel(zoom)
      this.settings.set({ zoom })
    },
  }

  /** A menu is slow to build, so it is built only when what it shows has changed. */
  private reflect(session: Session): void {
    const shown = JSON.stringify([
      session.theme,
      !session.campaign,
      session.recent.map(({ name, path }) => [name, path]),
    ])
    if (shown === this.reflected || this.referee.isDestroyed()) return
    this.reflected = shown
    nativeTheme.themeSource = session.theme
    const mac = process.platform === 'darwin'
    const menu = Menu.buildFromTemplate(menuTemplate(session, this.commands, mac))
    // Elsewhere an application menu would appear on the player window too.
    if (mac) Menu.setApplicationMenu(menu)
    else this.referee.setMenu(menu)
  }

  private saveCopy(): Promise<void> {
    return this.service.request('campaign.saveCopy').then((path) => {
      if (path) this.service.emit('notice', `Saved a copy as ${path}`)
    }, this.tellOfFailure)
  }

  private async leave(): Promise<void> {
    for (let reason; (reason = await this.service.whyUnsaved());) {
      const choice = await askAboutUnsaved(this.referee, reason)
      if (choice === 'stay') return
      if (choice === 'quit') break
      await this.saveCopy()
    }
    this.display.close()
    await this.service.shutDown().catch(console.error)
    this.referee.destroy()
    app.quit()
  }
}
