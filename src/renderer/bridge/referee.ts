import type { EventMessage, RefereeBridge, Reply, RequestName, Requests } from '#ipc/contract'
import {
  REFEREE_SOCKET,
  UPLOAD_PATH,
  type Link,
  type RefereeMessage,
  type ReplyMessage,
  type RequestMessage,
} from '#ipc/wire'
import { keepConnected } from './socket'

declare global {
  interface Window {
    /** From the desktop's preload script. */
    refereeLink?: Link
  }
}

const LOST = 'The connection to Petal Screen is lost.'

class Bridge implements RefereeBridge {
  private readonly listeners: ((event: EventMessage) => void)[] = []
  private readonly awaited = new Map<number, { resolve(value: never): void; reject(error: Error): void }>()
  private lastId = 0
  /** Absent while the connection is lost: an action held back until later could land in another turn. */
  private send: ((text: string) => void) | undefined

  constructor(link?: Link) {
    if (!link) this.connect()
    else {
      this.send = link.send
      link.listen((text) => this.receive(text))
    }
  }

  request<Name extends RequestName>(name: Name, ...args: Parameters<Requests[Name]>): Promise<Reply<Name>> {
    return new Promise((resolve, reject) => {
      if (!this.send) throw new Error(LOST)
      const message: RequestMessage = { id: ++this.lastId, name, args }
      this.send(JSON.stringify(message))
      this.awaited.set(message.id, { resolve, reject })
    })
  }

  listen(listener: (event: EventMessage) => void): void {
    this.listeners.push(listener)
  }

  private emit(event: EventMessage): void {
    for (const listener of this.listeners) listener(event)
  }

  private receive(text: string): void {
    for (const part of JSON.parse(text) as RefereeMessage) {
      try {
        if ('id' in part) this.settle(part)
        else this.emit(part)
      } catch (error) {
        // A listener's fault must not cost the page the events and the reply that follow.
        reportError(error)
      }
    }
  }

  private settle(message: ReplyMessage): void {
    const request = this.awaited.get(message.id)
    this.awaited.delete(message.id)
    if ('error' in message) request?.reject(new Error(message.error))
    else request?.resolve(message.value as never)
  }

  private connect(): void {
    const early: string[] = []
    this.send = (text) => early.push(text)
    keepConnected(REFEREE_SOCKET, {
      message: (text) => this.receive(text),
      opened: (socket) => {
        const returning = !this.send
        this.send = (text) => socket.send(text)
        early.splice(0).forEach(this.send)
        if (!returning) return
        this.emit({ name: 'connection', data: 'back' })
        // If this fails the connection is lost again, which is announced below.
        this.request('session.get').then(
          (data) => this.emit({ name: 'session', data }),
          () => undefined,
        )
      },
      closed: () => {
        if (!this.send) return
        this.send = undefined
        early.length = 0
        for (const { reject } of this.awaited.values()) reject(new Error(LOST))
        this.awaited.clear()
        this.emit({ name: 'connection', data: 'lost' })
      },
    })
  }
}

export const bridge: RefereeBridge = new Bridge(window.refereeLink)

/**
 * For the browser host, where a file has no path: copies it into the campaigns folder and opens the copy.
 * On the desktop, main opens in place any file whose drop the page leaves alone.
 */
export async function openCampaignFile(file: File): Promise<void> {
  const address = `${UPLOAD_PATH}?name=${encodeURIComponent(file.name)}`
  const response = await fetch(address, { method: 'POST', body: file }).catch(() => {
    throw new Error(`“${file.name}” could not be read, or Petal Screen has stopped.`)
  })
  const { error }: { error?: string } = await response.json()
  if (error) throw new Error(error)
}
