import type { ColumnChoice, ColumnRole } from '#game/workshop/columns'
import { headerWord, namesHitDice, namesRoll, namesWeight, spanIn, type Grid } from './grid'
import { readHitDice } from './hit-dice'
import { splitDice } from './table-builder'
import { weightIn } from './weights'

export interface Guess extends ColumnChoice {
  /** What the referee must say before the sheet can be read. */
  question?: string
}

const SAMPLE_ROWS = 200

const CREATURE_HEADERS: [ColumnRole, RegExp][] = [
  ['name', /^(?:(?:monster|creature|npc)?names?|monsters?|creatures?|npcs?|foes?|enemy|beasts?)$/],
  ['attacks', /^(?:at|att|atk|atks|attacks?|noofattacks|noatt)$/],
  ['damage', /^(?:dam|dmg|damage|damageattack)$/],
  ['number', /^(?:na|number|(?:no|number)?(?:appearing|encountered|enc|app))$/],
  ['type', /^(?:type|kind)$/],
  ['special', /special|abilities|^(?:powers|traits|sa)$/],
  ['description', /^(?:description|desc|appearance)$/],
]
const STAT_HEADER = /^(?:ac|armou?rclass|mv|move|movement|hp|hitpoints|ml|morale|thac0|att|atk|attacks|sv)$/
const GROUP_HEADER = /^(?:table|tablename|category|group|list|section)$/
const TO_HEADER = /^(?:to|max|high|upto|rollmax|maxroll|rollto)$/
export const PLAIN_HEADER =
  /^(?:results?|outcomes?|effects?|descriptions?|entry|entries|text|values?|options?|details?|encounters?|events?|items?|creatures?|monsters?|)$/

const share = <Item>(items: Item[], test: (item: Item, index: number) => unknown): number =>
  items.length ? items.filter(test).length / items.length : 0

const isNumeric = (cell: string): boolean => !/\p{L}{2}/u.test(cell)

const isWeight = (cell: string): boolean => weightIn(cell) !== undefined

/** Ranges that mostly follow on from one another, as a roll column's do and a price list's do not. */
function climbs(cells: string[]): boolean {
  const spans = cells.map(spanIn).filter((span) => !!span)
  const steps = spans.slice(1).map(({ min }, at) => min - (spans[at]?.max ?? 0))
  return (
    spans.length >= cells.length * 0.6 &&
    spans.length > 0 &&
    (!steps.length || share(steps, (step) => step === 1 || step === 5) >= 0.5)
  )
}

function creatureRoles(headers: string[], columns: string[][], isTitled: boolean): ColumnRole[] {
  const taken = new Set<ColumnRole>()
  const roles = headers.map((header): ColumnRole => {
    const role = namesHitDice(header) ? 'hd' : CREATURE_HEADERS.find(([, words]) => words.test(headerWord(header)))?.[0]
    if (!role || taken.has(role)) return 'notes'
    taken.add(role)
    return role
  })
  const wordy = roles.findIndex(
    (role, at) => role === 'notes' && columns[at]?.length && share(columns[at], isNumeric) < 0.3,
  )
  if (!taken.has('name') && wordy === 0 && !isTitled) roles[wordy] = 'name'
  if (roles[0] === 'notes' && splitDice(headers[0] ?? '').dice) roles[0] = 'roll'
  return roles
}

function tableRoles(headers: string[], columns: string[][], headed: boolean): ColumnRole[] {
  let firstRoll: number | undefined
  const roles = columns.map((cells, at): ColumnRole => {
    const header = headers[at] ?? ''
    const word = headerWord(header)
    const numbers = share(cells, spanIn) >= 0.5
    if (!cells.length) return 'skip'
    if (numbers && firstRoll === at - 1 && TO_HEADER.test(word)) return 'to'
    if (namesWeight(header) && share(cells, isWeight) >= 0.5) return 'weight'
    const likeTheFirst = firstRoll === undefined ? at < 3 : !header || header === headers[firstRoll]
    if (
      (numbers && namesRoll(header) && (firstRoll === undefined || climbs(cells))) ||
      (likeTheFirst && climbs(cells))
    ) {
      firstRoll ??= at
      return 'roll'
    }
    if (/^(?:dice|die|formula)$/.test(word) && share(cells, (cell) => splitDice(cell).dice) > 0.9) return 'dice'
    return GROUP_HEADER.test(word) && at < 2 && columns.length > 1 && new Set(cells).size < Math.max(cells.length, 4)
      ? 'group'
      : 'result'
  })
  // Words before a roll column that starts again and again say which table a row is in.
  const starts = columns[1]?.filter((cell) => cell === columns[1]?.[0] || spanIn(cell)?.min === 1).length ?? 0
  if (firstRoll === 1 && roles[0] === 'result' && roles.lastIndexOf('result') > 1 && starts > 1) roles[0] = 'group'
  // A roll that only a later column suggests is more likely a figure of the first.
  else if (firstRoll && roles[0] === 'result' && !namesRoll(headers[firstRoll] ?? '')) roles[firstRoll] = 'result'
  const hasFigures = columns.some((cells) => share(cells, isNumeric) > 0.5)
  const listsSideBySide = headed && !hasFigures && !roles.some((role) => ['roll', 'weight', 'group'].includes(role))
  return roles.map((role) => (role === 'result' && listsSideBySide ? 'table' : role))
}

function isHeaded({ lines, inDocument }: Grid, columns: string[][]): boolean {
  const top = lines[0]?.cells ?? []
  if (top.some(namesHitDice)) return true
  // A number over a column of numbers is one of them.
  const overNumbers = top.filter(
    (_, at) => share(columns[at] ?? [], (cell) => spanIn(cell) ?? readHitDice(cell)) >= 0.6,
  )
  if (overNumbers.length)
    return !overNumbers[0] || !(spanIn(overNumbers[0]) ?? readHitDice(overNumbers[0])) || namesRoll(overNumbers[0])
  return lines.length > 1 && (!!inDocument || top.length > 1 || PLAIN_HEADER.test(headerWord(top[0] ?? '')))
}

/** Tells the columns apart by their headers and by what they hold. */
export function guessRoles(grid: Grid, width: number, knownHeaded?: boolean): Guess {
  const columnsFrom = (start: number): string[][] => {
    const columns = Array.from({ length: width }, (): string[] => [])
    for (const { cells } of grid.lines.slice(start))
      cells.forEach((cell, at) => cell && (columns[at]?.length ?? 0) < SAMPLE_ROWS && columns[at]?.push(cell))
    return columns
  }
  const below = columnsFrom(1)
  const headed = knownHeaded ?? isHeaded(grid, below)
  const columns = headed ? below : columnsFrom(0)
  const headers = columns.map((_, at) => (headed && grid.lines[0]?.cells[at]) || '')
  const asTable = tableRoles(headers, columns, headed)
  const isOneStatBlock = grid.lines.length === 2 && !!grid.title && !!grid.inDocument
  const asCreatures = creatureRoles(headers, columns, isOneStatBlock)
  const [hasName, hasHd] = [asCreatures.includes('name'), asCreatures.includes('hd')]

  if (hasHd && (hasName || isOneStatBlock)) return { headed, roles: asCreatures }
  if (asTable.includes('roll') || asTable.includes('weight')) return { headed, roles: asTable }
  const hasStats = headers.some((header) => STAT_HEADER.test(headerWord(header)))
  const mayBeHd = columns.some((cells) => share(cells, (cell) => cell.length < 12 && readHitDice(cell)) >= 0.8)
  if (grid.inDocument ? hasStats && (hasName || hasHd) && mayBeHd : hasHd || (width > 1 && mayBeHd))
    return {
      headed,
      roles: asCreatures,
      question: 'Which column holds the name, and which the Hit Dice? Or, for a table, which the result?',
    }
  return { headed, roles: asTable }
}
