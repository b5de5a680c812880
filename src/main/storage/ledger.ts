import { Refusal } from '#game/dice/refusal'
import type { History, LogLine } from '#ipc/contract'
import { EntryList, linesOf, type Block } from './entry-list'
import { lineOf, type Action } from './records'

const UNDO_DEPTH = 1000

/** An action is kept as its line, which nothing that later changes the state can reach into. */
interface Step {
  label: string
  line: string
  log: Block
  seen: Block
}

/** A campaign's past: its log, what the players have seen, and the actions that can be undone and redone. */
export class Ledger {
  readonly log = new EntryList('log')
  readonly seen = new EntryList('seen')
  private done: Step[] = []
  private undone: Step[] = []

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

  act({ label, log, seen = [] }: Action, line: string): LogLine[] {
    const step = { label, line, log: this.log.add(log.length, log), seen: this.seen.add(seen.length, seen) }
    this.undone = []
    if (this.done.push(step) > UNDO_DEPTH) {
      const oldest = this.done.shift() as Step
      this.log.settle(oldest.log)
      this.seen.settle(oldest.seen)
    }
    return linesOf(step.log)
  }

  /** Returns the numbers of the log lines taken back. */
  undo(): number[] {
    const step = this.done.pop() as Step
    this.undone.push(step)
    this.log.remove(step.log)
    this.seen.remove(step.seen)
    return linesOf(step.log).map(({ number }) => number)
  }

  redo(): LogLine[] {
    const step = this.undone.pop() as Step
    const log = this.log.add(step.log.count, step.log.content)
    this.done.push({ ...step, log, seen: this.seen.add(step.seen.count, step.seen.content) })
    return linesOf(log)
  }

  forgetActions(): void {
    this.done = []
    this.undone = []
  }

  /** The fewest records that bring all of this back. */
  lines(): (string | Buffer)[] {
    const logGaps = this.log.recordsAround(new Set(this.done.map(({ log }) => log)))
    const seenGaps = this.seen.recordsAround(new Set(this.done.map(({ seen }) => seen)))
    const past = logGaps.flatMap((gap, index) => gap.concat(seenGaps[index] ?? [], this.done[index]?.line ?? []))
    const redoable = this.undone.map(({ line }) => line).reverse()
    return [...past, ...redoable, ...redoable.map(() => lineOf({ kind: 'undo' }))]
  }
}
