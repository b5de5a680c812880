import { once } from 'node:events'
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import type { Duplex } from 'node:stream'
import type { PageFile } from '../pages'

/** Port 0 is any free one. */
export async function listenAt(address: string, port: number): Promise<{ server: Server; port: number }> {
  const server = createServer().listen(port, address)
  await once(server, 'listening')
  return { server, port: (server.address() as AddressInfo).port }
}

export function addressOf({ url = '' }: IncomingMessage): { path: string; query: URLSearchParams } {
  const [path = ''] = url.split('?', 1)
  return { path, query: new URLSearchParams(url.slice(path.length)) }
}

export function say(response: ServerResponse, status: number, text: string): void {
  response.writeHead(status, { 'Content-Type': 'text/plain; charset=utf-8', 'X-Content-Type-Options': 'nosniff' })
  response.end(text)
}

export function sendFile(response: ServerResponse, file: PageFile | undefined): void {
  if (!file) return say(response, 404, 'There is no such page.')
  response.writeHead(200, { ...file.headers, 'Content-Length': file.body.length }).end(file.body)
}

export function refuseSocket(stream: Duplex): void {
  const drop = (): void => void stream.destroy()
  stream.on('error', drop).end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n', drop)
}
