import { dayOf } from '#game/core/time'
import type { LogLine } from '#ipc/contract'
import type { LogQuery, LogRow, Sitting } from '#ipc/journal'
import type { CampaignFile } from '../../storage/campaign-file'
import { sittingsOf, startsAmong } from './sittings'

/** The lines of one sitting. */
export interface Chapter {
  sitting?: Sitting
  lines: LogLine[]
}

/** Like the library's `fold`, but keeping words and numbers apart. */
const searchable = (text: string): string =>
  text
    .normalize('NFD')
    .toLowerCase()
    .replace(/[\p{M}\p{Lm}'’]/gu, '')

/** Divides and searches a campaign's log. It works afresh only after a change, so scrolling costs nothing. */
export class LogReader {
  private readonly searchTexts = new WeakMap<LogLine, string>()
  private divided: { revision: number; sittings: Sitting[]; log: Chapter[]; seen: Chapter[] } | undefined
  private found: { key: string; lines: LogLine[]; openers: Map<LogLine, Sitting | undefined> } | undefined

  constructor(private readonly file: Pick<CampaignFile, 'log' | 'seen' | 'revision'>) {}

  get sittings(): Sitting[] {
    return this.divide().sittings
  }

  chapters({ source, sitting, day, text = '' }: LogQuery): Chapter[] {
    const words = searchable(text).split(/\s+/).filter(Boolean)
    const matches = (line: LogLine): boolean =>
      (day === undefined || dayOf(line.time) === day) && words.every((word) => this.searchText(line).includes(word))
    const chapters = this.divide()[source]
    return chapters
      .filter((chapter) => sitting === undefined || chapter.sitting?.id === sitting)
      .map((chapter) => ({ ...chapter, lines: chapter.lines.filter(matches) }))
      .filter(({ lines }) => lines.length)
  }

  rows(query: LogQuery, offset: number, count: number): { total: number; rows: LogRow[] } {
    const key = JSON.stringify([this.file.revision, query])
    if (this.found?.key !== key) {
      const chapters = this.chapters(query)
      const openers = new Map(chapters.map(({ sitting, lines }) => [lines[0] as LogLine, sitting]))
      this.found = { key, openers, lines: ([] as LogLine[]).concat(...chapters.map(({ lines }) => lines)) }
    }
    const { lines, openers } = this.found
    const rows = lines.slice(offset, offset + count).map((line, index): LogRow => {
      if (openers.has(line)) return { ...line, heading: { sitting: openers.get(line) } }
      return dayOf(lines[offset + index - 1]?.time ?? 0) === dayOf(line.time) ? line : { ...line, heading: {} }
    })
    return { total: lines.length, rows }
  }

  private searchText(line: LogLine): string {
    let text = this.searchTexts.get(line)
    if (text === undefined) this.searchTexts.set(line, (text = searchable(line.text)))
    return text
  }

  private divide() {
    const { revision } = this.file
    if (this.divided?.revision === revision) return this.divided
    const [log, seen] = [this.file.log.all(), this.file.seen.all()]
    const sittings = sittingsOf(log)
    const starts = startsAmong(seen, sittings)
    let start = 0
    return (this.divided = {
      revision,
      sittings,
      log: sittings.map((sitting) => ({ sitting, lines: log.slice(start, (start += sitting.count)) })),
      seen: sittings.length
        ? sittings.map((sitting, index) => ({ sitting, lines: seen.slice(starts[index], starts[index + 1]) }))
        : [{ lines: seen }],
    })
  }
}
