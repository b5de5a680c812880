import { spawn, type ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { resolve } from 'node:path'
import { createInterface } from 'node:readline'
import WebSocket from 'ws'
import type { EventMessage, Reply, RequestName, Requests } from '#ipc/contract'
import { REFEREE_SOCKET, type RefereeMessage } from '#ipc/wire'

const PROGRAM = resolve(import.meta.dirname, '../../bin/petal-screen.js')

/** The real browser host as a process of its own, for tests that do to it what a machine can. */
export class Served {
  private lastId = 0

  private constructor(
    readonly process: ChildProcess,
    readonly url: string,
    private readonly socket: WebSocket,
    private readonly exited: Promise<unknown>,
  ) {}

  /** `wrapper` is a command that runs the rest of its arguments in its own place. */
  static async start(home: string, file: string, wrapper: string[] = []): Promise<Served> {
    const [command = '', ...args] = [...wrapper, process.execPath, PROGRAM, '--browser', '--no-open', file]
    const env = { ...process.env, PETAL_SCREEN_HOME: home }
    const child = spawn(command, args, { env, stdio: ['ignore', 'pipe', 'inherit'] })
    const exited = once(child, 'exit')
    const [line] = await Promise.race([once(createInterface(child.stdout), 'line'), exited])
    const [url] = /http\S+/.exec(String(line)) ?? []
    if (!url) throw new Error('The browser host did not start.')
    const { host, search } = new URL(url)
    const socket = new WebSocket(`ws://${host}${REFEREE_SOCKET}${search}`)
    await once(socket, 'open')
    socket.on('error', () => undefined)
    return new Served(child, url, socket, exited)
  }

  listen(listener: (event: EventMessage) => void): void {
    this.socket.on('message', (data) => {
      const message: RefereeMessage = JSON.parse(String(data))
      for (const part of message) if (!('id' in part)) listener(part)
    })
  }

  /** Never settles if the process dies first. */
  request<Name extends RequestName>(name: Name, ...args: Parameters<Requests[Name]>): Promise<Reply<Name>> {
    const id = ++this.lastId
    this.socket.send(JSON.stringify({ id, name, args }), () => undefined)
    return new Promise((resolve, reject) => {
      const hear = (data: unknown): void => {
        const message = (JSON.parse(String(data)) as RefereeMessage).at(-1)
        if (!message || !('id' in message) || message.id !== id) return
        this.socket.off('message', hear)
        if ('error' in message) reject(new Error(message.error))
        else resolve(message.value as Reply<Name>)
      }
      this.socket.on('message', hear)
    })
  }

  /** Resolves once all that it had sent has been heard. */
  async kill(): Promise<void> {
    const closed = this.socket.readyState === WebSocket.CLOSED || new Promise((done) => this.socket.on('close', done))
    this.process.kill('SIGKILL')
    await Promise.all([this.exited, closed])
  }
}
