import type { IncomingMessage, ServerResponse } from 'node:http'
import Conf from 'conf'
import { Refusal } from '#game/dice/refusal'
import { PLAYER_SOCKET, REFEREE_SOCKET, UPLOAD_PATH } from '#ipc/wire'
import { messageFor, Service } from '../../service/service'
import { Settings } from '../../service/settings'
import { createWorld } from '../../service/world'
import { causeOf, codeOf } from '../../storage/problems'
import type { Environment } from '../environment'
import { readPageFile } from '../pages'
import { Sharing } from '../sharing/sharing'
import { Gate } from './gate'
import { addressOf, listenAt, refuseSocket, say, sendFile } from './http'
import { playerSockets, refereeSockets, type Sockets } from './sockets'

const LOOPBACK = '127.0.0.1'

export interface WebHost {
  /** The referee's page, secret included. */
  url: string
  service: Service
  close(): Promise<void>
}

/** Port 0 is any free one. */
export async function startWebHost(environment: Environment, pagesFolder: string, port: number): Promise<WebHost> {
  const service = new Service({
    kind: 'browser',
    world: createWorld(environment.seed),
    settings: new Settings(() => new Conf(environment.settingsOptions)),
    campaignsFolder: environment.campaignsFolder,
    backupsFolder: environment.backupsFolder,
    setDisplay: (wanted) => {
      if (wanted === 'closed') players.dismiss()
    },
    sharing: { start: (address) => sharing.start(address), stop: () => sharing.stop() },
  })
  const sharing: Sharing = new Sharing(service, pagesFolder, environment.shareAt)
  const players: Sockets = playerSockets(service, (pages) => service.showDisplay(pages ? 'windowed' : 'closed'))
  const sockets = new Map([
    [REFEREE_SOCKET, refereeSockets(service)],
    [PLAYER_SOCKET, players],
  ])

  const { server, port: taken } = await listenAt(LOOPBACK, port).catch((error) => {
    const cause = codeOf(error) === 'EADDRINUSE' ? 'it is in use' : causeOf(error)
    throw new Refusal(`Could not serve on port ${port}: ${cause}.`)
  })
  const gate = new Gate([LOOPBACK, 'localhost'], taken)

  async function respond(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (!gate.admits(request))
      return say(response, 403, 'Open the whole address that Petal Screen printed when it started.')
    const { path, query } = addressOf(request)
    if (request.method === 'POST' && path === UPLOAD_PATH) {
      // Left undestroyed, so that a refusal part of the way through can still be answered.
      const bytes = request.iterator({ destroyOnReturn: false })
      const error = await service.openUpload(query.get('name') ?? '', bytes).catch(messageFor)
      request.resume()
      return void response.writeHead(200, { 'Content-Type': 'application/json' }).end(JSON.stringify({ error }))
    }
    const page = URL.parse(request.headers.referer ?? '')?.pathname === '/' ? 'referee' : 'player'
    const findPicture = (hash: string) => service.picture(hash, page)
    if (query.has('secret')) response.setHeader('Set-Cookie', gate.cookie)
    sendFile(response, request.method === 'GET' ? await readPageFile(pagesFolder, path, findPicture) : undefined)
  }

  server.on('request', (request, response) => {
    respond(request, response).catch((error) => say(response, 500, messageFor(error)))
  })
  server.on('upgrade', (request, stream, head) => {
    const wanted = sockets.get(addressOf(request).path)
    if (wanted && gate.admits(request)) wanted.admit(request, stream, head)
    else refuseSocket(stream)
  })

  return {
    url: `http://${LOOPBACK}:${taken}/?secret=${gate.secret}`,
    service,
    async close() {
      server.close().closeAllConnections()
      for (const each of sockets.values()) each.terminate()
      await service.shutDown()
    },
  }
}
