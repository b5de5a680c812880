import { isRollable } from '#game/dice/notation'
import { rangeOf } from '#game/dice/roll'
import { closeSpan, flatDie, plainDashes, spansByWeight, spreadOver, type Span } from '#game/workshop/ranges'
import type { Doubt } from '#ipc/workshop'
import { fitted, LONGEST_NAME, LONGEST_TEXT, type Find } from './findings'

export interface DraftRow {
  line?: number
  text: string
  span?: Span
  weight?: number
}

export interface DraftTable {
  name: string
  dice?: string
  notes?: string
  line?: number
  rows: DraftRow[]
  doubts: Doubt[]
}

export const USUAL_DICE = [4, 6, 8, 10, 12, 20, 30, 100]
const DICE = /(?<![\p{L}\d])(\d{0,3})[dD](\d{1,4}|%)((?:[+-]\d{0,2}[dD]?\d{1,3}){0,3})(?![\p{L}\d])/u

/** The dice that a heading names, and its other words. */
export function splitDice(heading: string): { dice?: string; rest: string } {
  const text = heading.slice(0, 4 * LONGEST_NAME)
  const match = DICE.exec(plainDashes(text))
  if (!match) return { rest: heading }
  const [whole, count, sides, more] = match
  const dice = `${count === '1' ? '' : count}d${sides === '%' || sides === '00' ? 100 : sides}${more}`.toLowerCase()
  const rest = `${text.slice(0, match.index)} ${text.slice(match.index + whole.length)}`
    .replace(/\s+/g, ' ')
    .replace(/[([] ?(?:roll )?[)\]]|^ ?roll (?:an? )?(?:(?:for|on) )?/gi, '')
    .replace(/^[\s:,.|–—-]+|[\s:,|–—-]+$/g, '')
  return isRollable(dice) ? { dice, rest } : { rest: heading }
}

/** The dice that rows from `low` to `high` call for. */
function diceFor(spans: Span[]): string {
  const ends = spans.flatMap(({ min, max }) => [min, max]).filter(Number.isFinite)
  const low = ends.reduce((a, b) => Math.min(a, b), Infinity)
  const high = ends.reduce((a, b) => Math.max(a, b), -Infinity)
  const openBelow = spans.some(({ min }) => min === -Infinity)
  if (high === 66 && low >= 11 && ends.every((end) => end % 10 >= 1 && end % 10 <= 6)) return 'd66'
  if (low >= 2 && low <= 4 && USUAL_DICE.includes(high / low)) return `${low}d${high / low}`
  if (low === 1 || (low > 1 && (openBelow || USUAL_DICE.includes(high)) && low <= high / 2)) return flatDie(high)
  return `${flatDie(high - low + 1)}${low > 0 ? '+' : ''}${low - 1}`
}

/** A d10 read as 0 to 9, or percentile dice as 00 to 99: a last 0 is the top face, and a first one the bottom. */
function settleZero(spans: Span[], dice: string | undefined): string | undefined {
  const [last, before] = [spans.at(-1), spans.at(-2)]
  if (last?.max === 0 && before && [9, 99].includes(before.max)) last.min = last.max = before.max + 1
  const fromZero = dice && /^d\d+$/.test(dice) && spans[0]?.min === 0 && last?.max === rangeOf(dice)[1] - 1
  return fromZero ? `${dice}-1` : dice
}

function numberRows({ rows, dice, doubts, line }: DraftTable): { dice: string; spans: Span[] } {
  const given = rows.flatMap(({ span }) => (span ? [{ ...span }] : []))
  if (given.length) {
    const settled = settleZero(given, dice) ?? diceFor(given)
    return { dice: settled, spans: isRollable(settled) ? given.map((span) => closeSpan(span, settled)) : given }
  }
  const weighted = rows.some(({ weight }) => weight !== undefined)
  const spans = dice && !weighted ? spreadOver(dice, rows.length) : undefined
  if (dice && spans?.every(({ min, max }) => min === max)) return { dice, spans }
  const numbered = spansByWeight(rows.map(({ weight = 1 }) => weight))
  if (dice && dice !== numbered.dice)
    doubts.push({ line, text: `Its heading says ${dice}, but its rows fit a ${numbered.dice}, which is used.` })
  return numbered
}

/** Gives rows their ranges and the table its dice. Either every row has a span, or none. */
export function buildTable(table: DraftTable): Find {
  const { doubts, line, rows, notes } = table
  const { dice, spans } = numberRows(table)
  return {
    shelf: 'tables',
    line,
    doubts,
    draft: {
      name: fitted(table.name, LONGEST_NAME, doubts, line),
      dice,
      ...(rows.some(({ span }) => span && !Number.isFinite(span.max - span.min)) && { openEnded: true }),
      ...(notes && { notes: fitted(notes, LONGEST_TEXT, doubts, line) }),
      rows: rows
        .map((row, index) => ({ min: 0, ...spans[index], text: fitted(row.text, LONGEST_TEXT, doubts, row.line) }))
        .sort((a, b) => a.min - b.min),
    },
  }
}
