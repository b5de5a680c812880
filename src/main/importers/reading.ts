import type { Library } from '#game/library/library'
import { summaryOf } from '#game/workshop/shelves'
import type { Doubt, Preview, Sheet } from '#ipc/workshop'
import { checkFinds, type Incoming } from './incoming'
import { matchesFor } from './merge'
import { readSource, type Source } from './read'
import type { Choices } from './sheets'

/** All that a file was understood to hold. */
export interface Reading {
  incoming: Incoming[]
  doubts: Doubt[]
  sheets: Sheet[]
}

/** Of the whole work, the part that is reading the text. The rest is checking what was found. */
const READING_SHARE = 0.7

/** Reads a file a little at a time, yielding how far it has come, from 0 to 1. */
export function* readInSteps(source: Source, library: Library, choices: Choices = {}): Generator<number, Reading> {
  let reached = 0
  function* scaled<Result>(
    steps: Generator<number, Result>,
    progressAt: (mark: number) => number,
  ): Generator<number, Result> {
    for (let step = steps.next(); ; step = steps.next()) {
      if (step.done) return step.value
      yield (reached = Math.max(reached, progressAt(step.value)))
    }
  }
  const lineCount = source.text.split('\n').length
  const findings = yield* scaled(readSource(source, choices), (line) => (READING_SHARE * line) / lineCount)
  const { finds, doubts, sheets } = findings
  const incoming = yield* scaled(
    checkFinds(findings, library),
    (done) => READING_SHARE + ((1 - READING_SHARE) * done) / finds.length,
  )
  // Where nothing surer was found, the doubtful tables are what the referee meant.
  if (incoming.every(({ tentative }) => tentative))
    for (const each of incoming) if ('rows' in each.entry && each.entry.rows.length > 1) delete each.tentative
  return { incoming, doubts, sheets }
}

export function readWhole(source: Source, library: Library, choices?: Choices): Reading {
  const steps = readInSteps(source, library, choices)
  for (let step = steps.next(); ; step = steps.next()) if (step.done) return step.value
}

export function previewOf({ incoming, doubts, sheets }: Reading, { own }: Library): Preview {
  const matches = matchesFor(incoming, own)
  const entries = incoming.map(({ entry, line, exact, ...rest }, place) => ({
    ...rest,
    name: entry.name,
    summary: summaryOf(entry),
    standing: matches[place]?.standing ?? 'new',
  }))
  return { entries, doubts, sheets }
}
