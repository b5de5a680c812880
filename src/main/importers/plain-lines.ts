import { quoted, type Findings } from './findings'
import { headerWord } from './grid'
import { HEADING, plainLabel } from './markup'
import { PLAIN_HEADER } from './roles'
import { buildTable, splitDice, USUAL_DICE } from './table-builder'

const isNamedAfter = (fileName: string, line: string): boolean => headerWord(fileName).startsWith(headerWord(line))

/** Lines with neither numbers nor bullets: a row each, and a table for each paragraph that has a title. */
export function readPlainLines(findings: Findings, lines: string[]): void {
  const paragraphs: { line: number; text: string }[][] = [[]]
  for (const [at, line] of lines.entries()) {
    const text = line.trim()
    if (HEADING.test(text) || (!text && paragraphs.at(-1)?.length)) paragraphs.push([])
    if (text) paragraphs.at(-1)?.push({ line: at + 1, text })
  }
  const tables: { title?: string; rows: { line: number; text: string }[] }[] = []
  for (const [index, rows] of paragraphs.entries()) {
    const { text = '' } = rows[0] ?? {}
    const standsAlone = !index && rows.length === 1 && (paragraphs[1]?.length ?? 0) > 1
    const namesDice = /^1?d\d+\b|\(\d?d\d+\)$/i.test(text) && !rows.slice(1).some((row) => /^\d?d\d/i.test(row.text))
    // One line more than a die has faces, and that one unlike the rest.
    const isOneOver =
      !index &&
      USUAL_DICE.includes(rows.length - 1) &&
      (isNamedAfter(findings.name, text) || rows.slice(1).every((row) => row.text.length > text.length + 5))
    const isTitle =
      isOneOver ||
      HEADING.test(text) ||
      text.endsWith(':') ||
      namesDice ||
      standsAlone ||
      (!index && PLAIN_HEADER.test(headerWord(text)))
    if (text && isTitle)
      tables.push({ title: plainLabel(text.replace(HEADING, '').replace(/:$/, '')), rows: rows.slice(1) })
    else if (!tables.length) tables.push({ rows })
    else for (const row of rows) tables.at(-1)?.rows.push(row)
  }
  for (const { title = '', rows } of tables) {
    const { dice, rest } = splitDice(title)
    if (rows.length > 1)
      findings.finds.push(buildTable({ name: rest || findings.name, dice, line: rows[0]?.line, rows, doubts: [] }))
    else if (rows[0])
      findings.doubts.push({ line: rows[0].line, text: `Left out ${quoted(rows[0].text)}: one line makes no table.` })
  }
}
