import { parseNotation, type Edge } from '../dice/notation'
import { endsOf, MAX_TRIES } from './rows'
import type { Table } from './schema'

/** The chance of each total. */
type Spread = Map<number, number>

/** Past this many steps the odds are not worth the wait. */
const MAX_WORK = 2_000_000

function sumOf(first: Spread, second: Spread, sign = 1): Spread {
  const sum: Spread = new Map()
  for (const [a, chanceOfA] of first)
    for (const [b, chanceOfB] of second) sum.set(a + sign * b, (sum.get(a + sign * b) ?? 0) + chanceOfA * chanceOfB)
  return sum
}

function repeated(spread: Spread, times: number): Spread {
  let sum: Spread = new Map([[0, 1]])
  for (let left = times; left > 0; left--) sum = sumOf(sum, spread)
  return sum
}

const facesOf = (sides: number): number[] =>
  sides === 66
    ? Array.from({ length: 36 }, (_, index) => 11 + Math.floor(index / 6) * 10 + (index % 6))
    : Array.from({ length: sides }, (_, index) => index + 1)

/** With `drop`, one more die is thrown and the lowest or highest left out. */
function termSpread(count: number, sides: number, drop?: 'lowest' | 'highest'): Spread {
  const faces = drop === 'highest' ? facesOf(sides).reverse() : facesOf(sides)
  const from = (index: number): Spread => new Map(faces.slice(index).map((face) => [face, 1 / faces.length]))
  if (!drop) return repeated(from(0), count)
  const spread: Spread = new Map()
  faces.forEach((dropped, index) => {
    const without = repeated(from(index + 1), count + 1)
    for (const [sum, chance] of repeated(from(index), count + 1))
      spread.set(sum - dropped, (spread.get(sum - dropped) ?? 0) + chance - (without.get(sum) ?? 0))
  })
  return spread
}

const dropFor = (edge: Edge, sign: number) => ((edge === 'advantage') === sign > 0 ? 'lowest' : 'highest')

function spreadOf(notation: string, times: number): Spread | undefined {
  const { terms, bonus, multiplier, edge } = parseNotation(notation)
  const width = times * terms.reduce((sum, { count, sides }) => sum + count * sides, 0)
  const single = times === 1 && terms.length === 1 && terms[0]?.count === 1 && !edge
  if ((single ? width * 10 : width ** 2 * (edge ? (terms[0]?.sides ?? 1) : 1)) > MAX_WORK) return undefined
  const once = terms.reduce(
    (sum, { sign, count, sides }, index) =>
      sumOf(sum, termSpread(count, sides, edge && !index ? dropFor(edge, sign) : undefined), sign),
    new Map([[bonus, 1]]),
  )
  return repeated(new Map([...once].map(([total, chance]) => [total * multiplier, chance])), times)
}

/** Each row's exact chance, rerolls included, or nothing where the dice are too many to reckon. */
export function rowOdds(table: Table, depth = 1): number[] | undefined {
  const spread = spreadOf(table.dice, table.perDepth ? depth : 1)
  if (!spread) return undefined
  const [least, most] = endsOf(table)
  const unclaimed: Spread = new Map()
  for (const [total, chance] of spread) {
    const read = table.openEnded ? Math.min(most, Math.max(least, total)) : total
    unclaimed.set(read, (unclaimed.get(read) ?? 0) + chance)
  }
  const firstTry = table.rows.map(({ min, max }) => {
    const totals =
      max - min < unclaimed.size
        ? Array.from({ length: max - min + 1 }, (_, index) => min + index)
        : [...unclaimed.keys()].filter((total) => min <= total && total <= max)
    const chance = totals.reduce((sum, total) => sum + (unclaimed.get(total) ?? 0), 0)
    // Where rows overlap, the first has the total.
    for (const total of totals) unclaimed.delete(total)
    return chance
  })
  const miss = [...unclaimed.values()].reduce((sum, chance) => sum + chance, 0)
  const tries = Array.from({ length: MAX_TRIES }, (_, misses) => miss ** misses).reduce((sum, each) => sum + each)
  const last = table.rows.findIndex(({ max }) => max === most)
  return firstTry.map((chance, index) => chance * tries + (index === last ? miss ** MAX_TRIES : 0))
}
