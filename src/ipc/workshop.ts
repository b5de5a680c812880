import type { ColumnChoice } from '#game/workshop/columns'
import type { RowProblem } from '#game/workshop/ranges'
import type { ReadyMade } from '#game/workshop/ready-made'
import type { Entry, Shelf } from '#game/workshop/shelves'

export const MAX_IMPORT_BYTES = 20 * 2 ** 20
export const TOO_LARGE = 'An import can be at most 20 MB.'

export const EXPORT_FORMATS = ['markdown', 'csv', 'pack'] as const
export type ExportFormat = (typeof EXPORT_FORMATS)[number]

export interface EntryAddress {
  shelf: Shelf
  id: string
}

export interface OwnListing extends EntryAddress {
  name: string
  summary: string
  archived?: true
}

/** The part of JSON Schema that the editors' forms are drawn from. */
export interface FormSchema {
  type?: string
  format?: string
  const?: string | boolean
  enum?: (string | number)[]
  default?: unknown
  minimum?: number
  maximum?: number
  maxLength?: number
  minItems?: number
  items?: FormSchema
  properties?: Record<string, FormSchema>
  required?: string[]
  propertyNames?: FormSchema
  additionalProperties?: FormSchema | false
  oneOf?: FormSchema[]
  anyOf?: FormSchema[]
  allOf?: FormSchema[]
  $ref?: string
  $defs?: Record<string, FormSchema>
}

/** Something that was left out, guessed or changed, and why. */
export interface Doubt {
  line?: number
  text: string
}

/** A spreadsheet or Markdown table in the file, and how its columns were read. */
export interface Sheet extends ColumnChoice {
  title: string
  line?: number
  /** Its first few rows. */
  samples: string[][]
  /** Set while nothing can be read from it. */
  question?: string
}

/**
 * How an incoming entry stands to the campaign. `present` is there already, `repeat` is earlier in the same file,
 * `edited` is there but differs, and `namesake` shares only its name with one that is.
 */
export type Standing = 'new' | 'present' | 'repeat' | 'edited' | 'namesake'

export interface PreviewEntry {
  shelf: Shelf
  name: string
  summary: string
  standing: Standing
  sheet?: number
  doubts: Doubt[]
  /** Why it is left out unless chosen. */
  tentative?: string
}

export interface Preview {
  entries: PreviewEntry[]
  /** Those that belong to no entry. */
  doubts: Doubt[]
  sheets: Sheet[]
}

export interface ImportChoice {
  /** Places in the preview's list. */
  chosen: number[]
  /** New names, by place. */
  names?: Record<number, string>
  /** Entries that are `edited` or a `namesake` take the place of the campaign's. */
  replace?: boolean
}

export interface WorkshopRequests {
  'workshop.list'(): OwnListing[]
  /** The book's or the campaign's, or nothing if it has gone. */
  'workshop.entry'(address: EntryAddress): Entry | undefined
  'workshop.form'(shelf: Shelf): FormSchema
  'workshop.readyMade'(): ReadyMade[]
  'workshop.linkProblems'(tableId: string): RowProblem[]
  'workshop.export'(what: { format: ExportFormat; ids: string[] }): string

  /** Begins reading a file, in place of any other. The campaign is untouched until `import.commit`. */
  'import.start'(file: { name: string; base64: string }): void
  /** Begins again, with one sheet read another way. */
  'import.columns'(choice: { sheet: number } & Partial<ColumnChoice>): void
  /** Reads on for a moment, so that other requests get their turn. Progress runs from 0 to 1. */
  'import.step'(): { progress: number; preview?: Preview }
  /** For reading: its links show names. */
  'import.entry'(place: number): Entry | undefined
  /** Returns what was added. */
  'import.commit'(choice: ImportChoice): EntryAddress[]
  'import.cancel'(): void
}
