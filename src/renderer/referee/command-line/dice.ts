import { isNotation } from '#game/dice/notation'
import { parseUsageDie } from '#game/dice/usage'
import type { Reader } from './intent'

export const readDice: Reader = (notation, { run }) =>
  (notation.includes('d') && isNotation(notation)) || parseUsageDie(notation)
    ? [{ preview: `Roll ${notation}`, run: () => run('dice.roll', { notation }) }]
    : []
