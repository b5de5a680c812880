import { isDeepStrictEqual } from 'node:util'
import { nativeImage, screen, type BrowserWindow } from 'electron'
import icon from '#resources/icons/icon.png?inline'
import type { Settings } from '../../service/settings'
import { APP_NAME } from '../environment'
import { fitWithin } from './placement'
import { openPage } from './security'

const BACKGROUNDS = { dark: '#10141f', light: '#f4f0e6' }
const FIRST_SIZE = { width: 1440, height: 900 }

export function openRefereeWindow(
  outFolder: string,
  settings: Settings,
  onFileDropped: (path: string) => void,
): BrowserWindow {
  const { refereeBounds, maximized, theme } = settings.values
  const { workArea } = refereeBounds ? screen.getDisplayMatching(refereeBounds) : screen.getPrimaryDisplay()
  const bounds = fitWithin(workArea, refereeBounds ?? FIRST_SIZE)
  const window = openPage('referee', {
    outFolder,
    onFileDropped,
    ...bounds,
    minWidth: 800,
    minHeight: 560,
    title: APP_NAME,
    icon: nativeImage.createFromDataURL(icon),
    backgroundColor: BACKGROUNDS[theme],
  })
  window.webContents.on('dom-ready', () => window.webContents.setZoomLevel(settings.values.zoom))
  if (maximized) window.maximize()
  window.show()

  // X11 shifts a new window by its title bar. Remembering that would add it up from launch to launch.
  let arrivedAt = bounds
  window.webContents.once('did-finish-load', () => (arrivedAt = window.getNormalBounds()))
  window.on('close', () => {
    const leftAt = window.getNormalBounds()
    settings.set({
      refereeBounds: isDeepStrictEqual(leftAt, arrivedAt) ? bounds : leftAt,
      maximized: window.isMaximized(),
    })
  })
  return window
}
