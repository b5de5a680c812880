import type { LogEntry } from '#game/core/log'
import type { LogLine } from '#ipc/contract'
import { lineOf, type EntryKind } from './records'

const ENTRIES_PER_RECORD = 500

/** A run of entries: one action's, or a whole record's, which stays unparsed until it is asked for. */
export interface Block {
  first: number
  count: number
  content: LogEntry[] | Buffer
  lines?: LogLine[]
}

/** Numbered entries in order: the referee's log, or what the players have seen. */
export class EntryList {
  private readonly blocks: Block[] = []
  private nextNumber = 1

  constructor(private readonly kind: EntryKind) {}

  add(count: number, content: Block['content']): Block {
    const block = { first: this.nextNumber, count, content }
    this.nextNumber += count
    this.blocks.push(block)
    return block
  }

  remove(block: Block): void {
    this.blocks.splice(this.blocks.lastIndexOf(block), 1)
  }

  /** Packs a block that no undo can reach with those before it, since the years take far less room as bytes. */
  settle(block: Block): void {
    const at = this.blocks.lastIndexOf(block)
    const earlier = this.blocks[at - 1]
    if (!block.count) return this.remove(block)
    if (!earlier || !Array.isArray(earlier.content)) return
    const { first, count, content } = earlier
    // An undo leaves a gap in the numbers.
    if (count < ENTRIES_PER_RECORD && first + count === block.first)
      this.blocks.splice(at - 1, 2, { first, count: count + block.count, content: content.concat(entriesOf(block)) })
    else this.blocks[at - 1] = { first, count, content: Buffer.from(this.recordOf(content)) }
  }

  /** Every line, oldest first. A line is mostly the same object each time. */
  all(): LogLine[] {
    const all: LogLine[] = []
    for (const block of this.blocks) for (const line of linesOf(block)) all.push(line)
    return all
  }

  /** Up to `count` lines before line `before`, oldest first. */
  before(before: number, count: number): LogLine[] {
    const runs: LogLine[][] = []
    let left = count
    for (let index = this.blocks.findLastIndex(({ first }) => first < before); index >= 0 && left > 0; index--) {
      const run = linesOf(this.blocks[index] as Block).filter(({ number }) => number < before)
      runs.push(run.slice(-left))
      left -= run.length
    }
    return runs.reverse().flat()
  }

  /** Records for all the other blocks: those ahead of each of `omitted` in turn, then those after the last. */
  recordsAround(omitted: ReadonlySet<Block>): (string | Buffer)[][] {
    let records: (string | Buffer)[] = []
    const gaps = [records]
    const loose: LogEntry[] = []
    const bindLoose = (): void => {
      if (loose.length) records.push(this.recordOf(loose.splice(0)))
    }
    for (const block of this.blocks) {
      if (omitted.has(block)) {
        bindLoose()
        gaps.push((records = []))
      } else if (!Array.isArray(block.content)) {
        bindLoose()
        records.push(block.content)
      } else if (loose.push(...block.content) >= ENTRIES_PER_RECORD) bindLoose()
    }
    bindLoose()
    return gaps
  }

  private recordOf(entries: LogEntry[]): string {
    return lineOf({ kind: this.kind, count: entries.length, entries })
  }
}

export const linesOf = (block: Block): LogLine[] =>
  (block.lines ??= entriesOf(block).map((entry, index) => ({ ...entry, number: block.first + index })))

function entriesOf({ content }: Block): LogEntry[] {
  if (Array.isArray(content)) return content
  try {
    const { entries } = JSON.parse(content.toString()) as { entries: LogEntry[] }
    if (entries.every(({ time, text }) => typeof time === 'number' && typeof text === 'string')) return entries
  } catch {
    // Reported in the entries' place.
  }
  return [{ time: 0, text: 'This part of the log is damaged in the campaign file.' }]
}
