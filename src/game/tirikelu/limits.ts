export const AVERAGE = 11
export const ROLLING_COST = 3
export const REROLL_COST = 1
export const MAX_REROLLS = 2
export const MAX_TRAITS = 3
export const MAX_DISADVANTAGES = 2

export const MAX_SCORE = 40
export const MAX_SKILLS = 200
export const MAX_PURCHASES = 50

/** Only `points` is the article's. Its table of prices is lost, so the rest are assumed. */
export const DEFAULT_PRICES = {
  points: 10,
  stepUp: 1,
  stepDown: 1,
  lowest: 1,
  highest: 25,
  sizeRefund: 2,
  comelinessRefund: 1,
}

/** What a character fights with until the referee types something better. They are no conversion. */
export const STAND_INS = { level: 1, maxHp: 6, scores: { STR: 10, DEX: 10, CON: 10, INT: 10, PSY: 10, CHA: 10 } }
