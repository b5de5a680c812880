import { isNotation } from '../dice/notation'
import type { Table, TableRow } from './schema'

/** As in `[[creature:warriors|guards|guard]]`, `words` stand in for the name, and `one` where there is only one. */
export type Link = { kind: 'table' | 'creature'; id: string; words?: string; one?: string }
export type TextPart = { kind: 'words'; words: string } | { kind: 'dice'; notation: string } | Link

const BRACKETED = /\[\[([^[\]]{1,120})\]\]/

function partOf(inside: string): TextPart {
  const [, kind, id, words, one] = /^(table|creature):\s*([^|]+)(?:\|([^|]+))?(?:\|(.+))?$/.exec(inside.trim()) ?? []
  if (id) return { kind: kind === 'table' ? 'table' : 'creature', id, ...(words && { words }), ...(one && { one }) }
  return isNotation(inside) ? { kind: 'dice', notation: inside.trim() } : { kind: 'words', words: inside }
}

/** Splits a row's text around its `[[2d6]]`, `[[table:ID]]` and `[[creature:ID]]`. */
export const textParts = (text: string): TextPart[] =>
  text.split(BRACKETED).flatMap((piece, index): TextPart[] => {
    if (index % 2) return [partOf(piece)]
    return piece ? [{ kind: 'words', words: piece }] : []
  })

export const hasLinks = (text: string): boolean => BRACKETED.test(text)

function rowLinks({ text, results = [] }: TableRow): Link[] {
  if (hasLinks(text)) return textParts(text).filter((part) => 'id' in part)
  return results.flatMap((result): Link[] => {
    if ('creature' in result) return [{ kind: 'creature', id: result.creature }]
    return 'table' in result ? [{ kind: 'table', id: result.table }] : []
  })
}

export const linksOf = ({ rows }: Pick<Table, 'rows'>): Link[] => rows.flatMap(rowLinks)

export const creaturesOf = (row: TableRow): string[] =>
  rowLinks(row).flatMap(({ kind, id }) => (kind === 'creature' ? id : []))

/** For each table, the ids of those that link to it. */
export function linksInto(tables: Iterable<Table>): Map<string, Set<string>> {
  const linkedFrom = new Map<string, Set<string>>()
  for (const table of tables)
    for (const { kind, id } of linksOf(table))
      if (kind === 'table') linkedFrom.set(id, (linkedFrom.get(id) ?? new Set<string>()).add(table.id))
  return linkedFrom
}
