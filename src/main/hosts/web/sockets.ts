import type { IncomingMessage } from 'node:http'
import type { Duplex } from 'node:stream'
import { WebSocketServer, type WebSocket } from 'ws'
import { DISMISSED, MOST_MISSED_PULSES, PULSE_MS } from '#ipc/wire'
import type { Service } from '../../service/service'
import { RefereePages } from '../referee-pages'

/** Room for the largest picture, in base 64. */
const LARGEST_REQUEST_BYTES = 40 * 2 ** 20
const POLICY_VIOLATION = 1008

/** The sockets of one kind of page. */
export class Sockets {
  readonly server: WebSocketServer

  constructor(maxPayload: number) {
    this.server = new WebSocketServer({ noServer: true, maxPayload })
    this.server.on('connection', (socket) => socket.on('error', () => socket.terminate()))
  }

  admit(request: IncomingMessage, stream: Duplex, head: Buffer): void {
    this.server.handleUpgrade(request, stream, head, (socket) => this.server.emit('connection', socket, request))
  }

  broadcast(message: unknown): void {
    const text = JSON.stringify(message)
    for (const socket of this.server.clients) socket.send(text)
  }

  /** Tells each page to close, and not to come back. */
  dismiss(): void {
    for (const socket of this.server.clients) socket.close(DISMISSED)
  }

  terminate(): void {
    for (const socket of this.server.clients) socket.terminate()
  }
}

export function refereeSockets(service: Service): Sockets {
  const sockets = new Sockets(LARGEST_REQUEST_BYTES)
  const pages = new RefereePages(service)
  sockets.server.on('connection', (socket) => {
    const page = (text: string): void => socket.send(text)
    pages.add(page)
    socket.on('message', (data) => pages.receive(data.toString(), page))
    socket.on('close', () => pages.remove(page))
  })
  return sockets
}

/** These are sent views and nothing else, and are cut off if they speak. `counted` hears as pages come and go. */
export function playerSockets(service: Service, counted: (pages: number) => void): Sockets {
  const sockets = new Sockets(1)
  const count = (): void => counted(sockets.server.clients.size)
  const stopListening = service.listen(({ name, data }) => name === 'view' && sockets.broadcast(data))
  sockets.server.on('close', stopListening)
  sockets.server.on('connection', (socket) => {
    socket.on('message', () => socket.close(POLICY_VIOLATION))
    socket.on('close', count)
    socket.send(JSON.stringify(service.view))
    keepPulse(socket)
    count()
  })
  return sockets
}

/** A phone that sleeps or leaves says no goodbye. Pings tell this end; a page cannot see them, so it gets an empty message. */
function keepPulse(socket: WebSocket): void {
  let missed = 0
  const pulse = setInterval(() => {
    if (++missed > MOST_MISSED_PULSES) return socket.terminate()
    socket.ping()
    socket.send('')
  }, PULSE_MS)
  socket.on('pong', () => (missed = 0)).on('close', () => clearInterval(pulse))
}
