import { linksInto, linksOf, type Link } from '../tables/links'
import type { Table } from '../tables/schema'
import type { RowProblem } from './ranges'

export interface Linkable {
  tables: ReadonlyMap<string, Table>
  hasCreature(id: string): boolean
}

/** For each table that leads to `target`, the next table on its shortest way there. */
function waysTo(target: string, tables: Linkable['tables']): Map<string, string> {
  const linkedFrom = linksInto(tables.values())
  const ways = new Map([[target, target]])
  for (const reached of ways.keys())
    for (const from of linkedFrom.get(reached) ?? []) if (!ways.has(from)) ways.set(from, reached)
  return ways
}

export const isMissing = ({ kind, id }: Link, { tables, hasCreature }: Linkable): boolean =>
  kind === 'table' ? !tables.has(id) : !hasCreature(id)

/** Rows whose links lead nowhere, or back to their own table. */
export function linkProblems(table: Table, library: Linkable): RowProblem[] {
  const ways = waysTo(table.id, library.tables)
  const loopThrough = (first: string): string => {
    const names = [table.name]
    for (let id = first; id !== table.id; id = ways.get(id) ?? table.id) names.push(library.tables.get(id)?.name ?? id)
    return [...names, table.name].join(' → ')
  }
  return table.rows.flatMap((each, row) =>
    linksOf({ rows: [each] }).flatMap((link) => {
      if (link.kind === 'table' && ways.has(link.id)) return { row, text: `Loop: ${loopThrough(link.id)}.` }
      return isMissing(link, library) ? { row, text: `Broken link: there is no ${link.kind} “${link.id}”.` } : []
    }),
  )
}
