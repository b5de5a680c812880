import { createHash } from 'node:crypto'
import { fold } from '#game/core/text'
import { isRollable } from '#game/dice/notation'
import type { Library } from '#game/library/library'
import { linksOf } from '#game/tables/links'
import type { Table } from '#game/tables/schema'
import { isMissing } from '#game/workshop/loops'
import { coverageProblems } from '#game/workshop/ranges'
import { ENTRY_SCHEMAS } from '#game/workshop/schema'
import type { Entry } from '#game/workshop/shelves'
import { cut, LONGEST_TEXT, quoted, type Find, type Findings, type Steps } from './findings'

/** A find that has passed its schema. */
export type Incoming = Omit<Find, 'draft'> & { entry: Entry }

/** The same content always takes the same id, which is how a second import knows the first even after edits. */
const idFor = (draft: object): string =>
  `i${createHash('sha1').update(JSON.stringify(draft)).digest('hex').slice(0, 14)}`

const FOREIGN_LINK =
  /(?:dice(?:-mod)?: ?)?!?\[\[([^[\]]{1,200})\]\]|\bdice(?:-mod)?: ?(\d{0,3}d\d{1,4}(?:[+-]\d{1,4})?)/g

/** Turns Obsidian's and Foundry's links and inline rolls into ours, where they name something that is here. */
function relink({ doubts }: Incoming, table: Table, linkNamed: Map<string, string>): void {
  for (const row of table.rows) {
    const linked = row.text.replace(FOREIGN_LINK, (whole, inside: string | undefined, dice: string) => {
      const [target = '', label] = (inside ?? dice).replace(/^\/\w+ /, '').split('|')
      if (/^(?:table|creature):/.test(target)) return whole
      if (target.length <= 100 && isRollable(target)) return `[[${target.trim()}]]`
      const link = target
        .split(/[#^]/)
        .map((part) => linkNamed.get(fold(part)))
        .findLast(Boolean)
      if (!link)
        doubts.push({ text: `The link to ${quoted(target)} matches no table or creature, so it stays as words.` })
      return link ?? label ?? target
    })
    row.text = cut(linked, LONGEST_TEXT)
  }
}

/** Checks each find, gives it an id, and looks over the tables' ranges and links. */
export function* checkFinds(findings: Findings, library: Library): Steps<Incoming[]> {
  const incoming: Incoming[] = []
  for (const { draft, ...find } of findings.finds) {
    const { data: entry, error } = ENTRY_SCHEMAS[find.shelf].safeParse({ ...draft, id: draft.id ?? idFor(draft) })
    const [issue] = error?.issues ?? []
    if (entry) incoming.push({ ...find, entry })
    else {
      for (const doubt of find.doubts) findings.doubts.push(doubt)
      findings.doubts.push({
        line: find.line,
        text: `Left out ${quoted(draft.name)}: check ${quoted(issue?.path.join(' ') || 'its fields')}: ${issue?.message}.`,
      })
    }
    yield incoming.length
  }
  if (!incoming.some(({ shelf }) => shelf === 'tables')) return incoming

  const everything = [...library.creatures(), ...library.tables(), ...incoming.map(({ entry }) => entry)]
  const linkNamed = new Map<string, string>()
  const tables = new Map<string, Table>()
  const creatures = new Set<string>()
  for (const entry of everything) {
    if ('rows' in entry) tables.set(entry.id, entry)
    else if ('hd' in entry) creatures.add(entry.id)
    else continue
    if (fold(entry.name)) linkNamed.set(fold(entry.name), `[[${'rows' in entry ? 'table' : 'creature'}:${entry.id}]]`)
  }
  for (const each of incoming) {
    const { entry, doubts, line } = each
    if (!('rows' in entry)) continue
    if (!each.exact) relink(each, entry, linkNamed)
    if (!entry.perDepth) for (const { text } of coverageProblems(entry.dice, entry.rows)) doubts.push({ line, text })
    for (const link of linksOf(entry))
      if (isMissing(link, { tables, hasCreature: (id) => creatures.has(id) }))
        doubts.push({
          line,
          text: `It links to the ${link.kind} ${quoted(link.id)}, which is not here. Import that too.`,
        })
    yield incoming.length
  }
  return incoming
}
