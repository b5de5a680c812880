import { newCampaign } from '#game/campaign/engine'
import { pagesOf } from '#game/journal/pages'
import type { LogLine } from '#ipc/contract'
import type { JournalRequests, LogQuery, Recap } from '#ipc/journal'
import type { CampaignFile } from '../../storage/campaign-file'
import { safeStem } from '../../storage/whole-file'
import { LogReader } from './log-reader'
import { playersRecap } from './players-recap'
import { refereesRecord } from './referees-record'
import { Witness } from './witness'

const RECAP_LINES = 12

type Export = JournalRequests['journal.export']

/** The journal of the open campaign, for as long as it is open. */
export class Journal {
  readonly reader: LogReader
  readonly witness = new Witness()
  private recapped = false

  constructor(private readonly file: CampaignFile) {
    this.reader = new LogReader(file)
  }

  /** It was played before this opening, and nothing has happened since. */
  get recapDue(): boolean {
    if (this.recapped || this.file.revision) return false
    const { name, clock, timers, fights } = this.file.state
    const begun = clock !== newCampaign(name).clock || Object.keys({ ...timers, ...fights }).length > 0
    return begun && this.file.log.before(Infinity, 1).length > 0
  }

  forgoRecap(): void {
    this.recapped = true
  }

  recap(): Recap {
    this.forgoRecap()
    const { sittings } = this.reader
    const sitting = sittings.findLast(({ night }) => night) ?? sittings.at(-1)
    const ending = (source: LogQuery['source']) => this.lines(source, sitting?.id).slice(-RECAP_LINES)
    return { sitting, log: ending('log'), seen: ending('seen') }
  }

  export({ audience, sitting }: Parameters<Export>[0]): ReturnType<Export> {
    const { state } = this.file
    const night = this.reader.sittings.find(({ id }) => id === sitting)?.night
    const title = `${safeStem(state.name)}${night ? ` night ${night}` : ''}`
    return audience === 'players'
      ? {
          fileName: `${title} recap.md`,
          markdown: playersRecap(state.name, this.lines('seen', sitting), this.sharedPages(sitting)),
        }
      : {
          fileName: `${title} referee’s record.md`,
          markdown: refereesRecord(state, this.reader.chapters({ source: 'log', sitting })),
        }
  }

  private lines(source: LogQuery['source'], sitting: number | undefined): LogLine[] {
    return this.reader.chapters({ source, sitting }).flatMap(({ lines }) => lines)
  }

  /** Of one sitting, those shared between its start and the next night's, which takes in a summary written afterwards. */
  private sharedPages(sittingId: number | undefined) {
    const { sittings } = this.reader
    const position = sittings.findIndex(({ id }) => id === sittingId)
    const from = sittings[position - 1]?.to ?? 0
    const to = (position < 0 ? undefined : sittings.slice(position + 1).find(({ night }) => night)?.from) ?? Infinity
    return pagesOf(this.file.state).filter(
      ({ sharedAt }) => sharedAt !== undefined && sharedAt >= from && sharedAt <= to,
    )
  }
}
