import { randomInt } from 'node:crypto'
import { isSame } from '../web/gate'

const DIGITS = 6
const MINUTE_MS = 60_000
/** Wrong guesses allowed in a minute. One device can take many addresses, so the whole network has a limit too. */
const MOST_MISSES = { each: 5, all: 20 }

/** Digits alone, for a TV's remote. So few are safe only because guessing is slow. */
export class ShortCode {
  readonly digits = String(randomInt(10 ** DIGITS)).padStart(DIGITS, '0')
  private misses: { from: string; at: number }[] = []

  /** One who must wait learns nothing, even from the right code. */
  judge(guess: string, from: string, now = performance.now()): 'right' | 'wrong' | 'wait' {
    const misses = (this.misses = this.misses.filter(({ at }) => now - at < MINUTE_MS))
    const theirs = misses.filter((miss) => miss.from === from)
    if (misses.length >= MOST_MISSES.all || theirs.length >= MOST_MISSES.each) return 'wait'
    if (isSame(guess, this.digits)) return 'right'
    misses.push({ from, at: now })
    return 'wrong'
  }
}
