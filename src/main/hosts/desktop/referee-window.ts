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
  const window = openPage('referee', {
    outFolder,
    onFileDropped,
    ...fitWithin(workArea, refereeBounds ?? FIRST_SIZE),
    minWidth: 800,
    minHeight: 560,
    title: APP_NAME,
    icon: nativeImage.createFromDataURL(icon),
    backgroundColor: BACKGROUNDS[theme],
  })
  window.webContents.on('dom-ready', () => window.webContents.setZoomLevel(settings.values.zoom))
  if (maximized) window.maximize()
  window.show()
  return window
}

export function rememberRefereeWindow(window: BrowserWindow, settings: Settings): void {
  settings.set({ refereeBounds: window.getNormalBounds(), maximized: window.isMaximized() })
}
