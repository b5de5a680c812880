import type { LogEntry } from '#game/core/log'
import { Refusal } from '#game/dice/refusal'
import type { History, LogLine } from '#ipc/contract'
import { lineOf, type Action } from './records'

export const UNDO_DEPTH = 1000
const ENTRIES_PER_LOG_RECORD = 500

/** A run of log entries: one action's, or a `log` record's, which stays unparsed until it is asked for. */
interface Block {
  first: number
  count: number
  content: LogEntry[] | Buffer
}

/** An action is kept as its line, which nothing that later changes the state can reach into. */
interface Step {
  label: string
  line: string
  block: Block
}

/** A campaign's past: its log, and the actions that can be undone and redone. */
export class Ledger {
  private readonly blocks: Block[] = []
  private done: Step[] = []
  private undone: Step[] = []
  private nextNumber = 1

  get history(): History {
    const [undo, redo] = [this.done.at(-1), this.undone.at(-1)]
    return { ...(undo && { undo: undo.label }), ...(redo && { redo: redo.label }) }
  }

  /** How many action, undo and redo records `lines` would write. */
  get recordCount(): number {
    return this.done.length + 2 * this.undone.length
  }

  /** A fresh copy of the action that an undo or redo would take. */
  next(direction: 'undo' | 'redo'): Action {
    const step = (direction === 'undo' ? this.done : this.undone).at(-1)
    if (!step) throw new Refusal(`There is nothing to ${direction}.`)
    return JSON.parse(step.line) as Action
  }

  act({ label, log }: Action, line: string): LogLine[] {
    const block = this.addLog(log.length, log)
    this.undone = []
    if (this.done.push({ label, line, block }) > UNDO_DEPTH) this.done.shift()
    return linesOf(block)
  }

  /** Returns the numbers of the lines taken back. */
  undo(): number[] {
    const step = this.done.pop() as Step
    this.undone.push(step)
    this.blocks.splice(this.blocks.lastIndexOf(step.block), 1)
    return linesOf(step.block).map(({ number }) => number)
  }

  redo(): LogLine[] {
    const step = this.undone.pop() as Step
    const block = this.addLog(step.block.count, step.block.content)
    this.done.push({ ...step, block })
    return linesOf(block)
  }

  forgetActions(): void {
    this.done = []
    this.undone = []
  }

  addLog(count: number, content: Block['content']): Block {
    const block = { first: this.nextNumber, count, content }
    this.nextNumber += count
    this.blocks.push(block)
    return block
  }

  /** Up to `count` lines before line `before`, oldest first. */
  logBefore(before: number, count: number): LogLine[] {
    const runs: LogLine[][] = []
    let left = count
    for (let index = this.blocks.findLastIndex(({ first }) => first < before); index >= 0 && left > 0; index--) {
      const run = linesOf(this.blocks[index] as Block).filter(({ number }) => number < before)
      runs.push(run.slice(-left))
      left -= run.length
    }
    return runs.reverse().flat()
  }

  /** The fewest records that bring all of this back. */
  lines(): (string | Buffer)[] {
    const undoable = new Map(this.done.map(({ block, line }) => [block, line]))
    const lines: (string | Buffer)[] = []
    const loose: LogEntry[] = []
    const bindLoose = (): void => {
      if (loose.length) lines.push(lineOf({ kind: 'log', count: loose.length, entries: loose.splice(0) }))
    }
    for (const block of this.blocks) {
      const content = undoable.get(block) ?? block.content
      if (!Array.isArray(content)) {
        bindLoose()
        lines.push(content)
      } else if (loose.push(...content) >= ENTRIES_PER_LOG_RECORD) bindLoose()
    }
    bindLoose()
    const redoable = this.undone.map(({ line }) => line).reverse()
    return [...lines, ...redoable, ...redoable.map(() => lineOf({ kind: 'undo' }))]
  }
}

function linesOf({ first, content }: Block): LogLine[] {
  const numbered = (entries: LogEntry[]): LogLine[] =>
    entries.map((entry, index) => ({ ...entry, number: first + index }))
  if (Array.isArray(content)) return numbered(content)
  try {
    return numbered(JSON.parse(content.toString()).entries)
  } catch {
    return numbered([{ time: 0, text: 'This part of the log is damaged in the campaign file.' }])
  }
}
