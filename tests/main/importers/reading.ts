import { openLibrary } from '#game/library/library'
import { describeSpan } from '#game/workshop/ranges'
import { bundleOf } from '#game/workshop/shelves'
import { textOf } from '#main/importers/decode'
import { readWhole } from '#main/importers/reading'
import type { Choices } from '#main/importers/sheets'
import { rulebook } from '#main/rulebook'

export const readingOf = (content: string | Buffer, name = 'Notes.txt', choices?: Choices) =>
  readWhole({ name, text: textOf(Buffer.from(content)) }, openLibrary(rulebook), choices)

/** What a file gives by default, with each table also as `name`, `dice`, then a line for each row. */
export function read(...file: Parameters<typeof readingOf>) {
  const { incoming, doubts, sheets } = readingOf(...file)
  const taken = incoming.filter(({ tentative }) => !tentative)
  const bundle = bundleOf((shelf) => taken.filter((each) => each.shelf === shelf).map(({ entry }) => entry))
  return {
    bundle,
    sheets,
    creatures: bundle.creatures,
    tables: bundle.tables.map(({ name, dice, rows }) => [
      name,
      dice,
      ...rows.map((row) => `${describeSpan(row)} ${row.text}`),
    ]),
    offered: incoming.filter(({ tentative }) => tentative).map(({ entry }) => entry.name),
    doubts: [...doubts, ...taken.flatMap((each) => each.doubts)].map(({ line, text }) => `${line ?? '-'}: ${text}`),
  }
}
