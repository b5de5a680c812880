import { randomInt } from 'node:crypto'
import type { World } from '#game/campaign/engine'
import { rulebook } from '../rulebook'
import { diceFrom } from './dice'

const ID_DIGITS = 9

/** Ids stay random even when the dice are seeded, since a campaign must never meet the same one twice. */
function newId(): string {
  const letter = randomInt(10, 36).toString(36)
  const digits = randomInt(36 ** ID_DIGITS).toString(36)
  return letter + digits.padStart(ID_DIGITS, '0')
}

export const createWorld = (seed?: string): World => ({ rulebook, dice: diceFrom(seed), newId })
