import { contextBridge, ipcRenderer } from 'electron'
import { PLAYER_CHANNEL, type Feed } from '#ipc/wire'

/** The page cannot ask for the current view, so it is kept for a listener that comes late. */
function viewFeed(): Feed {
  let latest: string | undefined
  ipcRenderer.on(PLAYER_CHANNEL, (_event, text: string) => (latest = text))
  return {
    listen(listener) {
      ipcRenderer.on(PLAYER_CHANNEL, (_event, text: string) => listener(text))
      if (latest) listener(latest)
    },
  }
}

contextBridge.exposeInMainWorld('playerFeed', viewFeed())
