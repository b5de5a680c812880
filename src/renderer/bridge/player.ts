import type { PlayerBridge } from '#ipc/contract'
import { MOST_MISSED_PULSES, PLAYER_SOCKET, PULSE_MS, type Feed } from '#ipc/wire'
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
      patienceMs: PULSE_MS * MOST_MISSED_PULSES,
      closed(dismissed) {
        // A page that cannot hear of a blackout must not go on showing the last scene.
        listener({ scene: 'blackout' }, dismissed ? 'dismissed' : 'lost')
        if (dismissed && window.opener) window.close()
      },
    })
  },
}
