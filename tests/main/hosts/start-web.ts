import { once } from 'node:events'
import { mkdir, writeFile } from 'node:fs/promises'
import { get, type IncomingMessage } from 'node:http'
import { dirname, join } from 'node:path'
import { onTestFinished } from 'vitest'
import { WebSocket, type ClientOptions } from 'ws'
import { PLAYER_SOCKET } from '#ipc/wire'
import { readEnvironment } from '#main/hosts/environment'
import { startWebHost } from '#main/hosts/web/server'
import { scratchFolder } from '../scratch'

export const PAGES = {
  'referee.html': '<script src="./assets/referee-1a2b.js"></script>',
  'player.html': '<script src="./assets/player-3c_d.js"></script><link href="./assets/player-5e-f.css">',
  'assets/referee-1a2b.js': 'referee',
  'assets/player-3c_d.js': 'player',
  'assets/player-5e-f.css': '@font-face{src:url(./inter-7a8b.woff2)}',
  'assets/inter-7a8b.woff2': 'font',
  'emblems/troll.svg': 'emblem',
  'private.txt': 'private',
}

export const png = (size: number): string =>
  Buffer.concat([Buffer.from('89504e470d0a1a0a', 'hex')], size).toString('base64')

/** Talks to the listener at `url`, with whatever headers a test likes. */
export function clientOf(url: string) {
  const { origin, port, hostname } = new URL(url)
  const ask = async (path: string, headers = {}, method = 'GET'): Promise<IncomingMessage> =>
    (await once(get({ hostname, port, path, headers, method, agent: false }), 'response'))[0].resume()
  const connect = async (path: string, headers = {}, options: ClientOptions = {}) => {
    const socket = new WebSocket(origin + path, { headers, ...options })
    const messages: Record<string, unknown>[] = []
    socket.on('message', (data) => String(data) && messages.push(...[JSON.parse(String(data))].flat()))
    await once(socket, 'open')
    return { socket, messages }
  }
  return { origin, port, ask, connect }
}

/** The real browser host over stand-in pages. It shares on loopback alone. */
export async function startWeb(home?: string, sharePort = '0') {
  home ??= await scratchFolder()
  const pages = await scratchFolder()
  for (const [name, text] of Object.entries(PAGES)) {
    await mkdir(dirname(join(pages, name)), { recursive: true })
    await writeFile(join(pages, name), text)
  }
  const env = { PETAL_SCREEN_HOME: home, PETAL_SCREEN_SHARE_ADDRESS: '127.0.0.1', PETAL_SCREEN_SHARE_PORT: sharePort }
  const environment = readEnvironment(env, '')
  const host = await startWebHost(environment, pages, 0)
  onTestFinished(() => host.close())
  const referee = { ...clientOf(host.url), secret: new URL(host.url).search }
  /** Follows the way to the player page, and gives what that page then holds. */
  const openPlayer = async () => {
    const { location = '' } = (await referee.ask(`/player${referee.secret}`)).headers
    const page = await fetch(location)
    const headers = { cookie: page.headers.get('set-cookie')?.split(';')[0] ?? '' }
    const client = clientOf(location)
    return { ...client, page, headers, watch: () => client.connect(PLAYER_SOCKET, headers) }
  }
  return { ...host, ...referee, home, pages, environment, openPlayer }
}
