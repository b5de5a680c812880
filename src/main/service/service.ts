import pLimit from 'p-limit'
import { Refusal } from '#game/dice/refusal'
import type { PlayerView } from '#game/player-view/view'
import type { DisplayState, EventMessage, Reply, RequestName, Requests, Session } from '#ipc/contract'
import type { Share } from '#ipc/sharing'
import type { ReplyMessage } from '#ipc/wire'
import type { Picture } from '../storage/pictures'
import { findPicture } from './adventure-requests'
import { Dashboard } from './dashboard'
import type { Emit, Host } from './host'
import { answerRequest, requestMessageSchema } from './requests'
import { openUpload } from './upload'

/** A refusal's own words. Anything else is a fault: it is logged, and reported as one. */
export function messageFor(error: unknown): string {
  if (error instanceof Refusal) return error.message
  console.error(error)
  return `Something unexpected went wrong: ${error instanceof Error ? error.message : String(error)}`
}

/** The one door to a running Petal Screen, whatever its host. Requests are served one at a time, in order. */
export class Service {
  private readonly listeners = new Set<(event: EventMessage) => void>()
  private readonly inTurn = pLimit(1)
  private readonly dashboard: Dashboard

  constructor(host: Host) {
    this.dashboard = new Dashboard(host, this.emit)
  }

  get session(): Session {
    return this.dashboard.session
  }

  get view(): PlayerView {
    return this.dashboard.players.view
  }

  readonly emit: Emit = (name, data) => {
    for (const listener of this.listeners) listener({ name, data } as EventMessage)
  }

  /** Returns the way to stop listening. */
  listen(listener: (event: EventMessage) => void): () => void {
    this.listeners.add(listener)
    return () => this.listeners.delete(listener)
  }

  request<Name extends RequestName>(name: Name, ...args: Parameters<Requests[Name]>): Promise<Reply<Name>> {
    return this.inTurn(() => answerRequest(this.dashboard, name, args) as Reply<Name>)
  }

  /** Answers a page. The reply goes out before the next request starts, so no event overtakes it. */
  receive(text: string, send: (text: string) => void): Promise<void> {
    return this.inTurn(async () => {
      let id = 0
      let reply: ReplyMessage
      try {
        const message = requestMessageSchema.parse(JSON.parse(text))
        id = message.id
        reply = { id, value: await answerRequest(this.dashboard, message.name, message.args) }
      } catch (error) {
        reply = { id, error: messageFor(error) }
      }
      send(JSON.stringify(reply))
    })
  }

  /** Opens the file named at launch, creating it if need be. Returns why not, which the page is told too. */
  openAtLaunch(path: string): Promise<string | undefined> {
    return this.inTurn(async () => {
      try {
        await this.dashboard.campaigns.openOrCreate(path)
        return undefined
      } catch (error) {
        return (this.dashboard.launchNotice = messageFor(error))
      }
    })
  }

  openUpload(fileName: string, bytes: AsyncIterable<Uint8Array>): Promise<void> {
    return this.inTurn(() => openUpload(this.dashboard, fileName, bytes))
  }

  picture(hash: string, page: 'referee' | 'player'): Promise<Picture | undefined> {
    return findPicture(this.dashboard, hash, page)
  }

  showDisplay(display: DisplayState): void {
    this.dashboard.showDisplay(display)
    this.noteSeen()
  }

  showShare(share: Share | null): void {
    this.dashboard.showShare(share)
    if (share?.screens) this.noteSeen()
  }

  /** Whatever is on a screen as it comes up has now been seen. */
  private noteSeen(): void {
    this.inTurn(() => this.dashboard.show()).catch(messageFor)
  }

  /** Tries to save now. If quitting would still lose something, says why. */
  whyUnsaved(): Promise<string | undefined> {
    return this.inTurn(() => this.dashboard.campaigns.current?.whyUnsaved())
  }

  /** Stops sharing, and lets go of the campaign, saved or not. */
  shutDown(): Promise<void> {
    return this.inTurn(() => {
      this.dashboard.host.sharing?.stop()
      return this.dashboard.campaigns.release()
    })
  }
}
