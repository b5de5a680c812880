import { createHash, randomInt } from 'node:crypto'
import { seededDice, type Dice } from '#game/dice/dice'

/** Any text is a seed. Without one the dice cannot be foretold. */
export function diceFrom(seed?: string): Dice {
  if (seed === undefined) return (sides) => randomInt(sides) + 1
  return seededDice(createHash('sha256').update(seed).digest().readInt32BE())
}
