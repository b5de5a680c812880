import { randomBytes, timingSafeEqual } from 'node:crypto'
import type { IncomingMessage } from 'node:http'

export const LOOPBACK = '127.0.0.1'

export const addressOf = (request: IncomingMessage): URL | null => URL.parse(request.url ?? '', `http://${LOOPBACK}`)

/** Admits only the pages of this launch: no other site, and no other user of this machine. */
export class Gate {
  private readonly secret = randomBytes(24).toString('base64url')
  private readonly hosts: string[]
  /** Cookies are shared between ports, and two launches must not log each other out. */
  private readonly cookieName: string

  constructor(private readonly port: number) {
    this.hosts = [LOOPBACK, 'localhost'].map((name) => new URL(`http://${name}:${port}`).host)
    this.cookieName = `petal-screen-${port}`
  }

  get url(): string {
    return `http://${LOOPBACK}:${this.port}/?secret=${this.secret}`
  }

  /** Carries the secret from the printed address to everything that its page then asks for. */
  get cookie(): string {
    return `${this.cookieName}=${this.secret}; Path=/; HttpOnly; SameSite=Strict`
  }

  /** Why the request is turned away, if it is. */
  objection(request: IncomingMessage): string | undefined {
    const { host = '', origin, cookie = '' } = request.headers
    if (!this.hosts.includes(host)) return 'Petal Screen answers only at its own address.'
    if (origin !== undefined && origin !== `http://${host}`) return 'Petal Screen answers only its own pages.'
    const fromCookie = new RegExp(`(?:^|; )${this.cookieName}=([^;]*)`).exec(cookie)?.[1]
    if ([addressOf(request)?.searchParams.get('secret'), fromCookie].some((offered) => this.isSecret(offered ?? '')))
      return undefined
    return 'Open the whole address that Petal Screen printed when it started.'
  }

  private isSecret(offered: string): boolean {
    const [theirs, ours] = [Buffer.from(offered), Buffer.from(this.secret)]
    return theirs.length === ours.length && timingSafeEqual(theirs, ours)
  }
}
