import { once } from 'node:events'
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import Conf from 'conf'
import { Refusal } from '#game/dice/refusal'
import { PLAYER_SOCKET, REFEREE_SOCKET, UPLOAD_PATH } from '#ipc/wire'
import { messageFor, Service } from '../../service/service'
import { Settings } from '../../service/settings'
import { createWorld } from '../../service/world'
import { causeOf, codeOf } from '../../storage/problems'
import type { Environment } from '../environment'
import { readPageFile } from '../pages'
import { addressOf, Gate, LOOPBACK } from './gate'
import { playerSockets, refereeSockets, type Sockets } from './sockets'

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
  })
  const players: Sockets = playerSockets(service)
  const sockets = new Map([
    [REFEREE_SOCKET, refereeSockets(service)],
    [PLAYER_SOCKET, players],
  ])

  const server = createServer().listen(port, LOOPBACK)
  await once(server, 'listening').catch((error) => {
    const cause = codeOf(error) === 'EADDRINUSE' ? 'it is in use' : causeOf(error)
    throw new Refusal(`Could not serve on port ${port}: ${cause}.`)
  })
  const gate = new Gate((server.address() as AddressInfo).port)

  async function respond(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const objection = gate.objection(request)
    if (objection) return say(response, 403, objection)
    const address = addressOf(request)
    if (request.method === 'POST' && address?.pathname === UPLOAD_PATH) {
      // Left undestroyed, so that a refusal part of the way through can still be answered.
      const bytes = request.iterator({ destroyOnReturn: false })
      const error = await service.openUpload(address.searchParams.get('name') ?? '', bytes).catch(messageFor)
      request.resume()
      return void response.writeHead(200, { 'Content-Type': 'application/json' }).end(JSON.stringify({ error }))
    }
    const page = URL.parse(request.headers.referer ?? '')?.pathname === '/' ? 'referee' : 'player'
    const findPicture = (hash: string) => service.picture(hash, page)
    const file = request.method === 'GET' && address && (await readPageFile(pagesFolder, address.pathname, findPicture))
    if (!file) return say(response, 404, 'There is no such page.')
    if (address.searchParams.has('secret')) response.setHeader('Set-Cookie', gate.cookie)
    response.writeHead(200, { ...file.headers, 'Content-Length': file.body.length }).end(file.body)
  }

  server.on('request', (request, response) => {
    respond(request, response).catch((error) => say(response, 500, messageFor(error)))
  })
  server.on('upgrade', (request, stream, head) => {
    const wanted = sockets.get(addressOf(request)?.pathname ?? '')
    if (wanted && !gate.objection(request)) wanted.admit(request, stream, head)
    else stream.on('error', () => stream.destroy()).end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n')
  })

  return {
    url: gate.url,
    service,
    async close() {
      server.close().closeAllConnections()
      for (const each of sockets.values()) each.terminate()
      await service.shutDown()
    },
  }
}

function say(response: ServerResponse, status: number, text: string): void {
  response.writeHead(status, { 'Content-Type': 'text/plain; charset=utf-8', 'X-Content-Type-Options': 'nosniff' })
  response.end(text)
}
