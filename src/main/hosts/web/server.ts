import type { IncomingMessage, ServerResponse } from 'node:http'
import Conf from 'conf'
import { Refusal } from '#game/dice/refusal'
import { REFEREE_SOCKET, UPLOAD_PATH } from '#ipc/wire'
import { messageFor, Service } from '../../service/service'
import { Settings } from '../../service/settings'
import { createWorld } from '../../service/world'
import { causeOf, codeOf } from '../../storage/problems'
import type { Environment } from '../environment'
import { PLAYER_PAGE, readPageFile } from '../pages'
import { Sharing } from '../sharing/sharing'
import { Gate } from './gate'
import { addressOf, listenAt, refuseSocket, say, sendFile } from './http'
import { openPlayerListener, type Door, type PlayerListener } from './player-listener'
import { refereeSockets } from './sockets'

const LOOPBACK = '127.0.0.1'
const PLAYER_DOOR: Door = {
  entrance: new RegExp(`^${PLAYER_PAGE}$`),
  directions: 'Open the player display from the referee’s page.',
}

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
  const players: PlayerListener = await openPlayerListener({
    service,
    pagesFolder,
    address: LOOPBACK,
    port: 0,
    door: PLAYER_DOOR,
    counted: (pages) => service.showDisplay(pages ? 'windowed' : 'closed'),
  })
  const sockets = refereeSockets(service)

  const { server, port: taken } = await listenAt(LOOPBACK, port).catch((error) => {
    players.close()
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
    if (path === PLAYER_PAGE)
      return void response.writeHead(302, { Location: `${players.origin}${path}?secret=${players.secret}` }).end()
    const findPicture = (hash: string) => service.picture(hash, 'referee')
    if (query.has('secret')) response.setHeader('Set-Cookie', gate.cookie)
    sendFile(response, request.method === 'GET' ? await readPageFile(pagesFolder, path, findPicture) : undefined)
  }

  server.on('request', (request, response) => {
    respond(request, response).catch((error) => say(response, 500, messageFor(error)))
  })
  server.on('upgrade', (request, stream, head) => {
    if (addressOf(request).path === REFEREE_SOCKET && gate.admits(request)) sockets.admit(request, stream, head)
    else refuseSocket(stream)
  })

  return {
    url: `http://${LOOPBACK}:${taken}/?secret=${gate.secret}`,
    service,
    async close() {
      server.close().closeAllConnections()
      sockets.terminate()
      players.close()
      await service.shutDown()
    },
  }
}
