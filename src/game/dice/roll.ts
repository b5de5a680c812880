import type { Dice } from './dice'
import { parseNotation, type Edge } from './notation'

/** A d66 is two d6 read as tens and units. */
const throwDie = (dice: Dice, sides: number): number => (sides === 66 ? dice(6) * 10 + dice(6) : dice(sides))

/** Rolls for an amount, where high is good: an edge adds one die to the first term and drops its worst or best. */
export function roll(dice: Dice, notation: string, edge?: Edge): number {
  const formula = parseNotation(notation)
  let extra = edge ?? formula.edge
  let total = formula.bonus
  for (const { sign, count, sides } of formula.terms) {
    let sum = 0
    let lowest = Infinity
    let highest = 0
    for (let left = extra ? count + 1 : count; left > 0; left--) {
      const face = throwDie(dice, sides)
      sum += face
      lowest = Math.min(lowest, face)
      highest = Math.max(highest, face)
    }
    if (extra) sum -= (extra === 'advantage') === sign > 0 ? lowest : highest
    total += sign * sum
    extra = undefined
  }
  return total * formula.multiplier
}

/** The lowest and highest totals. */
export function rangeOf(notation: string): [number, number] {
  const { terms, bonus, multiplier } = parseNotation(notation)
  let low = bonus
  let high = bonus
  for (const { sign, count, sides } of terms) {
    const ends = [sign * count * (sides === 66 ? 11 : 1), sign * count * sides]
    low += Math.min(...ends)
    high += Math.max(...ends)
  }
  return [low * multiplier, high * multiplier]
}
