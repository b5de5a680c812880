import { join } from 'node:path'
import { BrowserWindow, ipcMain, protocol, session, shell, type BrowserWindowConstructorOptions } from 'electron'
import { REFEREE_CHANNEL } from '#ipc/wire'
import type { Service } from '../../service/service'
import { PLAYER_PAGE, readPageFile } from '../pages'
import { pathOfUrl } from './arguments'

const SCHEME = 'petal'
/** An origin each, so that they share neither storage nor zoom. */
const PAGE_URLS = { referee: `${SCHEME}://referee/`, player: `${SCHEME}://player${PLAYER_PAGE}` }
const ALLOWED_PERMISSIONS = ['clipboard-sanitized-write', 'fullscreen']

/** Must run before the app is ready. */
export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true } },
  ])
}

export function servePages(outFolder: string, findPicture: Service['picture']): void {
  protocol.handle(SCHEME, async ({ url }) => {
    const page = url.startsWith(PAGE_URLS.referee) ? 'referee' : 'player'
    const file = await readPageFile(join(outFolder, 'renderer'), new URL(url).pathname, (hash) =>
      findPicture(hash, page),
    )
    return file ? new Response(file.body, { headers: file.headers }) : new Response(null, { status: 404 })
  })
  const { defaultSession } = session
  defaultSession.setPermissionCheckHandler((_contents, permission) => ALLOWED_PERMISSIONS.includes(permission))
  defaultSession.setPermissionRequestHandler((_contents, permission, answer) =>
    answer(ALLOWED_PERMISSIONS.includes(permission)),
  )
  // Chromium would otherwise download dictionaries, and the app makes no network request.
  defaultSession.setSpellCheckerLanguages([])
}

interface PageOptions extends BrowserWindowConstructorOptions {
  outFolder: string
  onFileDropped?(path: string): void
}

/** A hidden, sandboxed window that shows one of our pages and can never leave it. */
export function openPage(page: keyof typeof PAGE_URLS, { outFolder, onFileDropped, ...options }: PageOptions) {
  const window = new BrowserWindow({
    ...options,
    show: false,
    webPreferences: {
      preload: join(outFolder, 'preload', `${page}.cjs`),
      sandbox: true,
      contextIsolation: true,
      backgroundThrottling: false,
      spellcheck: false,
      // A dropped file's path is kept from the page, but reaches main as an attempt to go there.
      navigateOnDragDrop: Boolean(onFileDropped),
    },
  })
  const divert = (url: string): void => {
    const path = pathOfUrl(url)
    if (path) onFileDropped?.(path)
    else if (page === 'referee' && url.startsWith('https://')) void shell.openExternal(url)
  }
  const { webContents } = window
  webContents.on('will-navigate', (event, url) => {
    if (url === PAGE_URLS[page]) return
    event.preventDefault()
    divert(url)
  })
  webContents.setWindowOpenHandler(({ url }) => {
    divert(url)
    return { action: 'deny' }
  })
  webContents.on('render-process-gone', (_event, { reason }) => {
    if (['crashed', 'oom', 'killed'].includes(reason)) setImmediate(() => window.isDestroyed() || webContents.reload())
  })
  // The load is cut short when the window closes at once.
  window.loadURL(PAGE_URLS[page]).catch((error) => window.isDestroyed() || console.error(error))
  return window
}

/** The only way in from a page: text, from the top frame of the referee's own window. */
export function listenToReferee({ webContents }: BrowserWindow, listener: (text: string) => void): void {
  ipcMain.on(REFEREE_CHANNEL, ({ sender, senderFrame }, text: unknown) => {
    const trusted =
      sender === webContents && senderFrame?.parent === null && senderFrame.url.startsWith(PAGE_URLS.referee)
    if (trusted && typeof text === 'string') listener(text)
  })
}

export function sendTo(window: BrowserWindow | undefined, channel: string, text: string): void {
  if (window && !window.isDestroyed() && !window.webContents.isCrashed()) window.webContents.send(channel, text)
}
