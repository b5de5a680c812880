import type { z } from 'zod'
import { openLibrary } from '#game/library/library'
import { ownEntriesSchema } from '#game/library/schema'
import { tableSchema } from '#game/tables/schema'
import { rulebook } from '#main/rulebook'

type Row = string | [min: number, max: number, text?: string]

/** A referee's own table. A row given as text alone takes the next total. */
export const ownTable = (id: string, dice: string, rows: Row[], more: Partial<z.input<typeof tableSchema>> = {}) =>
  tableSchema.parse({
    id,
    name: id.toUpperCase(),
    dice,
    ...more,
    rows: rows.map((row, index) =>
      typeof row === 'string'
        ? { min: index + 1, max: index + 1, text: row }
        : { min: row[0], max: row[1], text: row[2] ?? `${row[0]}` },
    ),
  })

export const libraryWith = (...tables: ReturnType<typeof ownTable>[]) =>
  openLibrary(rulebook, ownEntriesSchema.parse({ tables: Object.fromEntries(tables.map((each) => [each.id, each])) }))
