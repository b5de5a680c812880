import { found, Table } from '../table'

/** A campaign at one generator's page. */
export class Desk extends Table {
  constructor(
    readonly sourceId: string,
    seed = 1,
  ) {
    super(seed)
  }

  roll(...faces: number[]): this {
    return this.do('generator.roll', { sourceId: this.sourceId }, faces)
  }

  resultOf(sourceId: string) {
    return found(this.state.generated[this.state.generatedLast[sourceId]], 'a result')
  }

  get id() {
    return this.resultOf(this.sourceId).id
  }

  /** Each part's text, by its id. */
  get words() {
    return Object.fromEntries(this.resultOf(this.sourceId).parts.map(({ id, text }) => [id, text]))
  }

  change(partId: string, how: { text?: string; total?: number } = {}, faces?: number[]): this {
    return this.do('generator.change', { id: this.id, partId, ...how }, faces)
  }

  lock(partId: string): this {
    return this.do('generator.mark', { id: this.id, partId, locked: true })
  }

  /** Makes an encounter card of the result, and lists its groups. */
  meet() {
    this.do('generator.encounter', { id: this.id })
    return this.state.encounters[this.state.encounterId ?? ''].bands
  }
}
