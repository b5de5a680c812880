import type { PlayerBridge } from '#ipc/contract'
import { PLAYER_SOCKET, type Feed } from '#ipc/wire'
import { keepConnected } from './socket'

declare global {
  interface Window {
    /** From the desktop's preload script. */
    playerFeed?: Feed
  }
}

export const bridge: PlayerBridge = {
  listen(listener) {
    const message = (text: string): void => listener(JSON.parse(text))
    if (window.playerFeed) return window.playerFeed.listen(message)
    keepConnected(PLAYER_SOCKET, {
      message,
      closed(dismissed) {
        if (!dismissed) return
        // A tab that was opened by hand may refuse to close, and must not go on showing the last scene.
        listener({ scene: 'blackout' })
        window.close()
      },
    })
  },
}
