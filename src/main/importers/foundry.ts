import { z } from 'zod'
import { isRollable } from '#game/dice/notation'
import type { Doubt } from '#ipc/workshop'
import { quoted, type Findings } from './findings'
import { fromHtml } from './markup'
import { buildTable, type DraftRow } from './table-builder'

const words = z.string().catch('')
const whole = z.union([
  z.int(),
  z
    .string()
    .regex(/^-?\d{1,9}$/)
    .transform(Number),
])

export const foundryTableSchema = z.object({
  name: words,
  description: words,
  formula: words,
  results: z.array(
    z
      .object({
        /** A number until version 12, and a word since. */
        type: z.union([whole, z.string()]).catch('text'),
        /** Version 13 put `name` and `description` in the place of `text`. */
        text: words,
        name: words,
        description: words,
        weight: whole.refine((weight) => weight > 0).catch(1),
        range: z.tuple([whole, whole]).optional().catch(undefined),
      })
      .nullable()
      .catch(null),
  ),
})

/** Links to other documents become `[[their name]]`, to be matched once everything is read. */
const fromFoundry = (html: string): string =>
  fromHtml(html.replace(/@\w{1,20}\[[^[\]]{1,300}\]\{([^{}]{1,200})\}/g, '[[$1]]'))
    .replace(/\n{2,}/g, '\n')
    .trim()

export function addFoundryTable(findings: Findings, table: z.infer<typeof foundryTableSchema>): void {
  const doubts: Doubt[] = []
  const ranged = table.results.some((result) => result?.range)
  const rows = table.results.flatMap((result, index): DraftRow[] => {
    const title = fromFoundry(result?.name || result?.text || '')
    const isLink = result?.type !== 0 && result?.type !== 'text'
    const text = [...new Set([isLink && title ? `[[${title}]]` : title, fromFoundry(result?.description ?? '')])]
      .filter(Boolean)
      .join(': ')
    const span = result?.range && { min: Math.min(...result.range), max: Math.max(...result.range) }
    if (text && (span || !ranged)) return [{ text, span, weight: result?.weight }]
    doubts.push({
      text: `Left out result ${index + 1}${text ? `, ${quoted(text)}: it has no range` : ': it has no text'}.`,
    })
    return []
  })
  const name = table.name.trim() || findings.name
  if (!rows.length) return void findings.doubts.push({ text: `Left out ${quoted(name)}: it has no results.` })

  // Foundry draws every result whose range holds the total.
  const merged = new Map<string | number, DraftRow>()
  for (const [index, row] of rows.entries()) {
    const key = row.span ? `${row.span.min} ${row.span.max}` : index
    const same = merged.get(key)
    if (same) same.text += `; ${row.text}`
    else merged.set(key, row)
  }
  const formula = table.formula
    .replaceAll(' ', '')
    .toLowerCase()
    .replace(/^1?d6\*10\+1?d6$/, 'd66')
    .replace(/^1d/, 'd')
  const dice = formula.length <= 100 && isRollable(formula) ? formula : undefined
  if (formula && !dice)
    doubts.push({
      text: `Its formula ${quoted(table.formula)} cannot be rolled here, so the dice follow from its rows.`,
    })
  findings.finds.push(
    buildTable({ name, dice, notes: fromFoundry(table.description), rows: [...merged.values()], doubts }),
  )
}
