import type { IncomingMessage, ServerResponse } from 'node:http'
import { PLAYER_SOCKET } from '#ipc/wire'
import type { Service } from '../../service/service'
import { PLAYER_PAGE, readPageFile } from '../pages'
import { Gate } from './gate'
import { addressOf, listenAt, refuseSocket, say, sendFile } from './http'
import { playerFiles } from './player-files'
import { playerSockets } from './sockets'

/** A browser holds about six while a page loads. */
const MOST_CONNECTIONS = 200
/** A sleeping phone never answers a goodbye, and must not hold up quitting. */
const GOODBYE_MS = 1000

/** How a screen gets in. */
export interface Door {
  /** The paths at which the player page is served. */
  entrance: RegExp
  /** Said to whoever is turned away. */
  directions: string
  /** Without it, the listener's secret is the only way in. Answers with a refusal, or with nothing to admit. */
  challenge?(request: IncomingMessage): [status: number, text: string] | undefined
}

export interface PlayerListener {
  origin: string
  secret: string
  /** Tells each page to close. New ones may still come. */
  dismiss(): void
  /** Blanks every screen, and lets none back. */
  close(): void
}

export interface PlayerListenerOptions {
  service: Service
  pagesFolder: string
  address: string
  /** Any free one is taken if this cannot be had. */
  port: number
  door: Door
  counted(screens: number): void
}

/** Serves the player page at an origin of its own, which has no route to anything of the referee's. */
export async function openPlayerListener(options: PlayerListenerOptions): Promise<PlayerListener> {
  const { service, pagesFolder, address, door } = options
  const isPlayerFile = await playerFiles(pagesFolder)
  const { server, port } = await listenAt(address, options.port).catch(() => listenAt(address, 0))
  const gate = new Gate([address], port)
  const screens = playerSockets(service, options.counted)
  const read = (path: string) => readPageFile(pagesFolder, path, (hash) => service.picture(hash, 'player'))

  async function respond(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (request.method !== 'GET' || gate.isForeign(request)) return say(response, 403, door.directions)
    const { path } = addressOf(request)
    const entering = door.entrance.test(path)
    if (!gate.admits(request)) {
      if (!entering || !door.challenge) return say(response, 403, door.directions)
      const refusal = door.challenge(request)
      if (refusal) return say(response, ...refusal)
    }
    if (entering) sendFile(response.setHeader('Set-Cookie', gate.cookie), await read(PLAYER_PAGE))
    else sendFile(response, isPlayerFile(path) ? await read(path) : undefined)
  }

  server.maxConnections = MOST_CONNECTIONS
  server.on('error', console.error)
  server.on('request', (request, response) => {
    respond(request, response).catch((error) => {
      // Its words could name the referee's files.
      console.error(error)
      response.destroy()
    })
  })
  server.on('upgrade', (request, stream, head) => {
    if (addressOf(request).path === PLAYER_SOCKET && gate.admits(request)) screens.admit(request, stream, head)
    else refuseSocket(stream)
  })

  return {
    origin: `http://${address}:${port}`,
    secret: gate.secret,
    dismiss: () => screens.dismiss(),
    close() {
      screens.dismiss()
      screens.server.close()
      server.close()
      server.closeAllConnections()
      setTimeout(() => screens.terminate(), GOODBYE_MS).unref()
    },
  }
}
