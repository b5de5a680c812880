import type { EventMessage } from '#ipc/contract'
import type { Service } from '../service/service'

type Send = (text: string) => void

/** Sends the referee's pages all that a request gives rise to as one message, so that none paints half an action. */
export class RefereePages {
  private readonly pages = new Set<Send>()
  private readonly held: EventMessage[] = []
  private unanswered = 0

  constructor(private readonly service: Service) {
    service.listen((event) => {
      this.held.push(event)
      if (!this.unanswered) this.flush()
    })
  }

  add(page: Send): void {
    this.pages.add(page)
  }

  remove(page: Send): void {
    this.pages.delete(page)
  }

  receive(text: string, asker: Send): void {
    this.unanswered++
    void this.service.receive(text, (reply) => {
      this.unanswered--
      this.flush({ asker, reply })
    })
  }

  private flush(answer?: { asker: Send; reply: string }): void {
    const events = this.held.splice(0).map((event) => JSON.stringify(event))
    for (const page of this.pages) {
      const parts = page === answer?.asker ? [...events, answer.reply] : events
      if (parts.length) page(`[${parts.join()}]`)
    }
  }
}
