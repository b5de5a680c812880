import { capitalised } from '#game/core/text'
import type { SaveStatus } from '#ipc/contract'
import { causeOf } from './problems'

const RETRY_MS = 2000

/** Is shown the queue, which may grow meanwhile, and returns how many from its front are now on disk. */
type Write<Item> = (waiting: readonly Item[]) => Promise<number>

/** Writes items in order. What fails stays at the front and is tried again. */
export class WriteQueue<Item> {
  status: SaveStatus = { state: 'saved' }
  private readonly waiting: Item[] = []
  private draining: Promise<void> | undefined
  private retry: NodeJS.Timeout | undefined

  constructor(
    private readonly write: Write<Item>,
    private readonly onStatus: (status: SaveStatus) => void,
  ) {}

  add(items: Item[]): void {
    this.waiting.push(...items)
    if (this.status.state === 'saved') this.report({ state: 'saving' })
    void this.flush()
  }

  /** Resolves once everything is on disk or a write has failed. */
  async flush(): Promise<SaveStatus> {
    if (this.waiting.length) await (this.draining ??= this.drain())
    return this.status
  }

  /** Makes the next write in another way, and rejects if that fails. The usual way then carries on. */
  async writeInstead(write: Write<Item>): Promise<void> {
    while (this.draining) await this.draining
    const attempt = write(this.waiting).then((count) => void this.waiting.splice(0, count))
    const carryOn = (): Promise<void> => this.drain()
    await (this.draining = attempt.then(carryOn, carryOn))
    await attempt
  }

  /** One last try, and no more. */
  async stop(): Promise<void> {
    await this.flush()
    clearTimeout(this.retry)
  }

  private async drain(): Promise<void> {
    clearTimeout(this.retry)
    let status: SaveStatus = { state: 'saved' }
    try {
      while (this.waiting.length) this.waiting.splice(0, await this.write(this.waiting))
    } catch (error) {
      status = { state: 'failing', reason: `${capitalised(causeOf(error))}.` }
      this.retry = setTimeout(() => void this.flush(), RETRY_MS).unref()
    }
    this.draining = undefined
    this.report(status)
  }

  private report(status: SaveStatus): void {
    if (JSON.stringify(status) === JSON.stringify(this.status)) return
    this.status = status
    this.onStatus(status)
  }
}
