import type { CoreState } from '../core/schema'
import type { Dice } from '../dice/dice'
import type { Creature } from '../library/creature-schema'
import type { Library } from '../library/library'
import type { Book } from '../library/schema'
import type { TableRow } from '../tables/schema'
import type { GeneratedPart } from './schema'

/** All that generating needs, so that the command line can do it without a campaign. */
export interface Maker {
  dice: Dice
  library: Library
  book: Book
  state: Pick<CoreState, 'houseRules'>
  newId(): string
}

export type Parts = Partial<Record<string, GeneratedPart>>

/** A result in the making. */
export interface Sheet extends Maker {
  /** Those settled so far, and those locked. */
  parts: Parts
  /** The totals of the opening throw, by part. */
  opening: Partial<Record<string, number>>
}

export type Reading = Pick<GeneratedPart, 'text' | 'creatures' | 'key'>

export interface PartRule {
  id: string
  label: string | ((sheet: Sheet) => string)
  table?: string | ((sheet: Sheet) => string)
  /** Its die is thrown before any part is read. */
  opens?: true
  /** It is read again when one of these changes. */
  follows?: string[]
  secret?: true
  applies?(sheet: Sheet): boolean
  /** A rolled row that does not fit is rerolled. */
  fits?(sheet: Sheet, row: TableRow): boolean
  /** By default, the table's row in words. `total` is 0 for a part with no table. */
  read?(sheet: Sheet, total: number): Reading
}

export interface Generator {
  parts: PartRule[]
  title(parts: Parts): string
  /** The whole result in a line, where that reads better than its parts in turn. */
  inWords?(parts: Parts): string
  /** The part whose total stands for the whole. */
  lead?: string
  /** Other tables that it reads, to be shown with it. */
  alsoReads?: string[]
  /** Kept as soon as it is made. */
  lasting?: true
  /** The one person that it describes, as something to fight. */
  person?(parts: Parts, maker: Maker): Creature
}

/** The number that a part begins with, whether it was rolled or typed. */
export const countIn = (part: Pick<GeneratedPart, 'text'> | undefined): number => Number.parseInt(part?.text ?? '') || 0

export const byId = (parts: GeneratedPart[]): Parts => Object.fromEntries(parts.map((part) => [part.id, part]))
