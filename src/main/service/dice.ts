import { createHash, randomUUID } from 'node:crypto'
import { seededDice, type Dice } from '#game/dice/dice'

/** Any text is a seed. Without one, every launch rolls differently. */
export function diceFrom(seed: string = randomUUID()): Dice {
  return seededDice(createHash('sha256').update(seed).digest().readInt32BE())
}
