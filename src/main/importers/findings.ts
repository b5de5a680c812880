import type { Shelf } from '#game/workshop/shelves'
import type { Doubt, Sheet } from '#ipc/workshop'

/** Work that pauses now and then to say which line it has reached, so that a long import holds nothing up. */
export type Steps<Result = void> = Generator<number, Result>

/** An entry as it was understood, not yet checked against its schema. */
export interface Find {
  shelf: Shelf
  draft: { id?: string; name: string } & Record<string, unknown>
  line?: number
  /** The sheet that it came from. */
  sheet?: number
  doubts: Doubt[]
  /** Why it may not be meant as an entry. It is offered, but left out unless chosen. */
  tentative?: string
  /** From one of our own exports, so it is taken exactly as written. */
  exact?: true
}

/** What the readers gather from one file. */
export interface Findings {
  /** For a table that the file gives no name. */
  name: string
  /** A passage of the file as words: as it stands, unless the file is Markdown. */
  words(passage: string): string
  finds: Find[]
  /** What belongs to no entry. */
  doubts: Doubt[]
  sheets: Sheet[]
}

export const LONGEST_NAME = 120
export const LONGEST_TEXT = 10_000
const LONGEST_QUOTATION = 60

export const cut = (text: string, length: number): string =>
  text.length > length ? `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…` : text

export const quoted = (text: string): string => `“${cut(text, LONGEST_QUOTATION).replace(/\s+/g, ' ')}”`

/** Cuts text to what an entry can hold, and says so. */
export function fitted(text: string, length: number, doubts: Doubt[], line?: number): string {
  if (text.length > length)
    doubts.push({ line, text: `${quoted(text)} was cut to ${length.toLocaleString('en')} characters.` })
  return cut(text, length)
}
