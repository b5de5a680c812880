import { Refusal } from '#game/dice/refusal'
import { readDelimited, separatorOf } from './delimited'
import { readDocument } from './document'
import { cut, LONGEST_NAME, type Findings, type Steps } from './findings'
import { parseJson, readJson, whereJsonFails } from './json'
import { fromMarkdown, HEADING } from './markup'
import { namesDetails } from './own-grid'
import { hasPipeTable } from './pipe-table'
import { readGrid, type Choices } from './sheets'

export interface Source {
  /** The file's name, which says a little about its form and names a table that has no title. */
  name: string
  text: string
}

/** Text copied from a chat or a forum may come in one code fence. Its first line stays, empty, to keep the count. */
function unfenced(text: string): string {
  const [opening] = /^```\w*(?=\n)/.exec(text) ?? []
  const closing = opening ? text.indexOf('\n```', opening.length) : -1
  return closing > 0 && !text.slice(closing + 4).trim() ? text.slice(opening?.length, closing) : text
}

/** Tells what form the text takes, and reads it. */
export function* readSource(source: Source, choices: Choices): Steps<Findings> {
  const { name } = source
  const text = unfenced(source.text)
  const stem = name
    .replace(/\.\w{1,8}$/, '')
    .replaceAll('_', ' ')
    .trim()
  const lines = text.split('\n')
  const hasTables = hasPipeTable(lines)
  const isMarkdown = /\.(?:md|markdown)$/i.test(name) || hasTables || lines.some((line) => HEADING.test(line))
  const findings: Findings = {
    name: cut(stem, LONGEST_NAME) || 'Imported table',
    words: isMarkdown ? fromMarkdown : (passage) => passage,
    finds: [],
    doubts: [],
    sheets: [],
  }
  if (!text.trim()) throw new Refusal(`“${name}” is empty.`)
  if (text.includes('\0') || text.startsWith('%PDF'))
    throw new Refusal(`“${name}” is not text. Save a spreadsheet as CSV, or copy the text out of a PDF and paste it.`)

  const json = /^\s*[[{]/.test(text) ? parseJson(text) : undefined
  if (json) {
    yield* readJson(findings, json.value)
    return findings
  }
  if (/\.json$/i.test(name) || /^\s*(?:\[\s*)?\{\s*"/.test(text))
    throw new Refusal(`“${name}” is not valid JSON. ${whereJsonFails(text)}`)

  const isSpreadsheet = /\.[ct]sv$/i.test(name) || namesDetails(lines[0] ?? '')
  const separator = isSpreadsheet || !hasTables ? separatorOf(text, isSpreadsheet) : undefined
  if (separator) yield* readGrid(findings, yield* readDelimited(findings, text, separator), choices)
  else if (isSpreadsheet) {
    // One column is a list, once its quotation marks are off.
    const { lines: rows } = yield* readDelimited(findings, text)
    yield* readDocument(
      findings,
      rows.map(({ cells }) => cells.join('').replaceAll('\n', ' ')),
      choices,
    )
  } else yield* readDocument(findings, lines, choices)
  return findings
}
