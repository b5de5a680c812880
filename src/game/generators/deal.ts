import { fold } from '../core/text'
import { recording, type Face } from '../dice/dice'
import { Refusal } from '../dice/refusal'
import { lookUp, rollTable } from '../tables/rows'
import type { Table } from '../tables/schema'
import { tellRow } from '../tables/tell'
import { byId, countIn, type Generator, type Maker, type PartRule, type Reading, type Sheet } from './generator'
import type { GeneratedPart } from './schema'

/** Enough that even the narrowest choice is all but sure to come up. */
const MAX_TRIES = 200

export interface Order {
  old?: GeneratedPart[]
  /** The one part to change, with those that follow from it. Otherwise all that are not locked. */
  partId?: string
  /** Rolled by hand or chosen, for that part or for the generator's lead. */
  total?: number
  /** The referee's own words for that part. */
  text?: string
  depth?: number
}

type Throw = Pick<GeneratedPart, 'dice'> & { total: number }

const settled = (value: PartRule['label'], sheet: Sheet): string => (typeof value === 'string' ? value : value(sheet))

function throwFor(sheet: Sheet, rule: PartRule, table: Table, depth?: number): Throw {
  for (let tries = 1; ; tries++) {
    const dice: Face[] = []
    const { total, row } = rollTable(recording(dice, sheet.dice), table, depth)
    if (tries === MAX_TRIES || (rule.fits?.(sheet, row) ?? true)) return { total, dice }
  }
}

/** Typed words are locked, so that nothing rolled later replaces them. A new number counts its creatures anew. */
function reworded(part: GeneratedPart, text: string): GeneratedPart {
  const [only, ...others] = part.creatures ?? []
  const count = Math.min(countIn({ text }), 9999)
  const creatures = only && !others.length && count > 0 ? [{ ...only, count }] : part.creatures
  return { ...part, text, locked: true, ...(creatures && { creatures }) }
}

/** Words that name a row of the part's table choose that row. */
function asTotal({ library }: Maker, order: Order): Order {
  const { text, ...rest } = order
  const tableId = order.old?.find(({ id }) => id === order.partId)?.tableId
  const row = text && tableId && library.table(tableId).rows.find((each) => fold(each.text) === fold(text))
  return row ? { ...rest, total: row.min } : order
}

/** Makes a generator's parts, anew or by changing `old`. */
export function deal(maker: Maker, generator: Generator, wanted: Order = {}): GeneratedPart[] {
  const { old = [], partId, total: typed, text, depth } = asTotal(maker, wanted)
  const before = byId(old)
  const typedId = typed === undefined ? undefined : (partId ?? generator.lead)
  if (typed !== undefined && !generator.parts.some(({ id, table }) => id === typedId && table))
    throw new Refusal('This takes several dice, not one total. Type the dice in order instead.')
  const isFresh = (id: string): boolean =>
    id === typedId || (partId ? id === partId && text === undefined : !before[id]?.locked)
  const sheet: Sheet = {
    ...maker,
    parts: byId(old.filter(({ id }) => !isFresh(id) && before[id]?.locked)),
    opening: {},
  }
  const changed = new Set([partId])

  /** A part that is only being read again keeps its throw, if that still suits. */
  function throwOf(rule: PartRule, table: Table): Throw {
    if (rule.id === typedId && typed !== undefined) return { total: lookUp(table, typed).total, dice: [] }
    const { total, dice = [], tableId } = before[rule.id] ?? {}
    if (isFresh(rule.id) || total === undefined || tableId !== table.id) return throwFor(sheet, rule, table, depth)
    if (rule.fits?.(sheet, lookUp(table, total).row) === false) return throwFor(sheet, rule, table, depth)
    return { total, dice: dice.slice(0, 1) }
  }

  const tableOf = ({ table }: PartRule) => (table ? maker.library.table(settled(table, sheet)) : undefined)
  const thrown = new Map<string, Throw>()
  for (const rule of generator.parts) {
    const table = rule.opens && tableOf(rule)
    if (table) thrown.set(rule.id, throwOf(rule, table))
    sheet.opening[rule.id] = thrown.get(rule.id)?.total
  }

  function make(rule: PartRule): GeneratedPart {
    const table = tableOf(rule)
    const { total = 0, dice = [] } = thrown.get(rule.id) ?? (table ? throwOf(rule, table) : {})
    const row = table && lookUp(table, total).row
    const reader = { ...sheet, dice: recording(dice, maker.dice) }
    const reading: Reading | undefined =
      rule.read?.(reader, total) ?? (row && tellRow(reader.dice, maker.library, table, row))
    const key = reading?.key ?? row?.key
    const { locked, secret } = before[rule.id] ?? { secret: rule.secret }
    return {
      id: rule.id,
      label: settled(rule.label, sheet),
      text: reading?.text ?? '',
      dice,
      ...(table && { tableId: table.id, total }),
      ...(key && { key }),
      ...(reading?.creatures?.length && { creatures: reading.creatures }),
      ...(locked && { locked }),
      ...(secret && { secret }),
    }
  }

  return generator.parts.flatMap((rule) => {
    if (rule.applies?.(sheet) === false) {
      if (before[rule.id]) changed.add(rule.id)
      delete sheet.parts[rule.id]
      return []
    }
    const kept = before[rule.id]
    const stale = !kept?.locked && rule.follows?.some((id) => changed.has(id))
    let part: GeneratedPart
    if (kept && rule.id === partId && text !== undefined) part = reworded(kept, text)
    else part = kept && !isFresh(rule.id) && !stale ? kept : make(rule)
    if (part.text !== kept?.text) changed.add(rule.id)
    return (sheet.parts[rule.id] = part)
  })
}
