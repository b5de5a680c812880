import { readSpan, type Span } from '#game/workshop/ranges'
import type { Doubt } from '#ipc/workshop'
import { quoted } from './findings'
import { plainSpaces } from './markup'
import type { DraftRow } from './table-builder'

/** The rows of a numbered or bulleted list, and the line after its last. */
export interface List {
  rows: DraftRow[]
  doubts: Doubt[]
  /** Some item has a list of its own, as the steps of a procedure do. */
  nested: boolean
  end: number
}

interface Item {
  indent: number
  text: string
  span?: Span
  /** Its number is a range or has a stop after it, so it is not just a figure that starts a line. */
  marked: boolean
}

const BULLET = /^[-*+•◦▪‣·–]\s+/
const ROLL =
  /^\*{0,2}\(?([<>≤≥]?\d{1,4}(?: ?(?:[-\u2010-\u2015\u2212]|to) ?\d{1,4}|\+| or (?:less|lower|under|more|higher|over))?)\*{0,2}(?:([.):])\*{0,2}(?:\s+|$|(?=\p{L}))|\s+(?:([-–—:=|])\s+)?|$)/u
/** The step from 16 to 21 on a d66. */
const WIDEST_STEP = 5

function itemIn(line: string | undefined): Item | undefined {
  const trimmed = line?.trim() ?? ''
  const indent = (line?.length ?? 0) - (line?.trimStart().length ?? 0)
  const text = trimmed.replace(BULLET, '')
  const [whole = '', roll = '', stop, dash] = ROLL.exec(plainSpaces(text)) ?? []
  const span = readSpan(roll)
  const marked = !!(stop ?? dash) || span?.min !== span?.max
  const bulleted = text !== trimmed
  if (span && (marked || !bulleted)) return { indent, span, marked, text: text.slice(whole.length) }
  return bulleted ? { indent, text, marked: true } : undefined
}

function follows(item: Item, last: Item, first: Item): boolean {
  if (item.indent > first.indent + 1 && item.indent > last.indent) return false
  if (!item.span || !last.span || !first.span) return !item.span && !first.span
  const step = item.span.min - last.span.max
  const isZero = item.span.max === 0 && last.span.max === 9
  // Markdown numbers a list by itself when every item says 1.
  const isLazy = item.marked && item.span.max === 1 && last.span.max === 1
  if (step === 1 || isZero || isLazy) return true
  return item.marked && first.marked
    ? item.span.min > first.span.min
    : step > 0 && step <= WIDEST_STEP && (!first.marked || first.span.min !== first.span.max)
}

/** `1 Rain 4 Hail` above `2 Fog 5 Snow` is two columns off a page, and `1. Rain 2. Fog` a list on one line. */
function unfolded(rows: DraftRow[]): DraftRow[] {
  const done: DraftRow[] = []
  for (let open = rows; ;) {
    let next = (open.at(-1)?.span?.max ?? NaN) + 1
    const halves = open.map((row) => {
      const match = [...row.text.matchAll(/\s(\d{1,3}(?:[-–]\d{1,3})?)[.):]?\s/g)].find(
        ([, roll = '']) => readSpan(roll)?.min === next,
      )
      const span = match && readSpan(match[1] ?? '')
      if (!span) return { left: row }
      next = span.max + 1
      const right = { line: row.line, span, text: row.text.slice(match.index + match[0].length).trim() }
      return { left: { ...row, text: row.text.slice(0, match.index).replace(/[,;]$/, '').trim() }, right }
    })
    const rights = halves.flatMap(({ right }) => right ?? [])
    const splits =
      rights.length >= Math.max(open.length - 1, Math.min(open.length, 2)) &&
      open.every(({ text }) => text.length < 3000)
    for (const row of splits ? halves.map(({ left }) => left) : open) done.push(row)
    if (!splits) return done
    open = rights
  }
}

/** Reads the list that starts at line `start`, if one does. Lines that wrap are joined to their item. */
export function readList(lines: string[], start: number, isBreak: (line: string) => boolean): List | undefined {
  const first = itemIn(lines[start])
  if (!first || (!first.marked && ![0, 1, 2, 3, 11].includes(first.span?.min ?? 1))) return undefined
  const list: List = {
    rows: [{ line: start + 1, span: first.span, text: first.text }],
    doubts: [],
    nested: false,
    end: start + 1,
  }
  let last = first
  for (let at = start + 1; at < lines.length; at++) {
    const line = lines[at] ?? ''
    const text = line.trim()
    if (!text) continue
    if (isBreak(text)) break
    const item = itemIn(line)
    const row = list.rows.at(-1) as DraftRow
    const afterBlank = at > list.end
    if (item && follows(item, last, first) && (item.span || at <= list.end + 1)) {
      list.rows.push({ line: at + 1, span: item.span, text: item.text })
      last = item
    } else if (item?.span && !item.text && !item.marked && row.text)
      list.doubts.push({ line: at + 1, text: `Left out ${quoted(text)}, which looks like a page number.` })
    else if (item && item.indent > first.indent + 1) {
      list.nested = true
      row.text += `\n${text}`
    } else {
      const below = itemIn(lines[at + 1])
      const startsAnother = (candidate: Item | undefined): boolean =>
        !!candidate &&
        !follows(candidate, last, first) &&
        (candidate.marked || candidate.span?.min === 1) &&
        candidate.indent <= first.indent + 1
      const carriesOn = !!below && follows(below, last, first)
      const isTitle = startsAnother(below)
      if ((afterBlank && row.text) || (startsAnother(item) && (item?.marked || !carriesOn)) || isTitle) break
      row.text += row.text && !lines[at - 1]?.endsWith('-') ? ` ${text}` : text
    }
    list.end = at + 1
  }
  const isLazy = list.rows.length > 1 && list.rows.every(({ span }) => span?.max === 1)
  return {
    ...list,
    rows: isLazy ? list.rows.map(({ span, ...row }) => row) : first.span ? unfolded(list.rows) : list.rows,
  }
}
