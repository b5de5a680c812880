import type { IncomingMessage, ServerResponse } from 'node:http'
import { Refusal } from '#game/dice/refusal'
import { PLAYER_SOCKET } from '#ipc/wire'
import type { Service } from '../../service/service'
import { causeOf } from '../../storage/problems'
import { readPageFile } from '../pages'
import { Gate } from '../web/gate'
import { addressOf, listenAt, refuseSocket, say, sendFile } from '../web/http'
import { playerSockets } from '../web/sockets'
import { ShortCode } from './code'
import { playerFiles } from './player-files'

/** A browser holds about six while a page loads. */
const MOST_CONNECTIONS = 200
/** A sleeping phone never answers a goodbye, and must not hold up quitting. */
const GOODBYE_MS = 1000
const CODE_PATH = /^\/(\d+)$/
const WHOLE_ADDRESS = 'Type the whole address from the referee’s screen, with the code at its end.'

export interface Listener {
  url: string
  /** Blanks every screen, and lets none back. */
  close(): void
}

interface ListenerOptions {
  service: Service
  pagesFolder: string
  address: string
  /** Any free one is taken if this cannot be had. */
  port: number
  counted(screens: number): void
}

/** Serves the player page under one code. It has no route to anything of the referee's. */
export async function openListener({ service, pagesFolder, address, ...options }: ListenerOptions): Promise<Listener> {
  const isPlayerFile = await playerFiles(pagesFolder)
  const { server, port } = await listenAt(address, options.port)
    .catch(() => listenAt(address, 0))
    .catch((error) => {
      throw new Refusal(`Could not share at ${address}: ${causeOf(error)}.`)
    })
  const gate = new Gate([address], port)
  const code = new ShortCode()
  const screens = playerSockets(service, options.counted)
  const read = (path: string) => readPageFile(pagesFolder, path, (hash) => service.picture(hash, 'player'))

  async function respond(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (request.method !== 'GET' || gate.isForeign(request)) return say(response, 403, WHOLE_ADDRESS)
    const { path } = addressOf(request)
    const guess = CODE_PATH.exec(path)?.[1]
    if (gate.admits(request)) return sendFile(response, await (guess ? read('/player') : readNeeded(path)))
    if (!guess) return say(response, 403, WHOLE_ADDRESS)
    const verdict = code.judge(guess, request.socket.remoteAddress ?? '')
    if (verdict === 'wait') return say(response, 429, 'Too many wrong codes. Try again in a minute.')
    if (verdict === 'wrong') return say(response, 403, 'That code is wrong or out of date. Ask the referee for it.')
    sendFile(response.setHeader('Set-Cookie', gate.cookie), await read('/player'))
  }
  const readNeeded = (path: string) => (isPlayerFile(path) ? read(path) : undefined)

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
    url: `http://${address}:${port}/${code.digits}`,
    close() {
      screens.dismiss()
      screens.server.close()
      server.close()
      server.closeAllConnections()
      setTimeout(() => screens.terminate(), GOODBYE_MS).unref()
    },
  }
}
