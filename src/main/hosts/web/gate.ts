import { randomBytes, timingSafeEqual } from 'node:crypto'
import type { IncomingMessage } from 'node:http'
import { addressOf } from './http'

export function isSame(offered: string, secret: string): boolean {
  const [theirs, ours] = [Buffer.from(offered), Buffer.from(secret)]
  return theirs.length === ours.length && timingSafeEqual(theirs, ours)
}

/** Admits only the pages of one listener: no other site, and nobody who was not given its address. */
export class Gate {
  readonly secret = randomBytes(24).toString('base64url')
  private readonly hosts: string[]
  /** Cookies are shared between ports, and two listeners must not log each other out. */
  private readonly cookieName: string

  constructor(names: string[], port: number) {
    this.hosts = names.map((name) => new URL(`http://${name}:${port}`).host)
    this.cookieName = `petal-screen-${port}`
  }

  /** Carries the secret to everything that an admitted page then asks for. */
  get cookie(): string {
    return `${this.cookieName}=${this.secret}; Path=/; HttpOnly; SameSite=Strict`
  }

  /** The request was made by another site, or to another name that leads here. */
  isForeign({ headers: { host = '', origin } }: IncomingMessage): boolean {
    return !this.hosts.includes(host) || (origin !== undefined && origin !== `http://${host}`)
  }

  admits(request: IncomingMessage): boolean {
    const fromCookie = new RegExp(`(?:^|; )${this.cookieName}=([^;]*)`).exec(request.headers.cookie ?? '')?.[1]
    const offered = [addressOf(request).query.get('secret'), fromCookie]
    return !this.isForeign(request) && offered.some((each) => isSame(each ?? '', this.secret))
  }
}
