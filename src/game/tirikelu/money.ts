import type { Build } from './build'
import { intelligenceOf } from './scores'

export interface Purse {
  dice: string
  factors: { why: string; factor: number }[]
}

export function purseOf({ system: { money }, settings, status, scores, traits }: Build): Purse {
  if (!status) return { dice: money.clanless, factors: [] }
  const intelligence = intelligenceOf(settings, scores)
  const factors = [
    { why: 'lineage', factor: money.lineage[status.lineage] },
    { why: 'Intelligence', factor: money.intelligence.find(({ from }) => intelligence >= from)?.factor ?? 1 },
    ...traits.map(({ name, wealth = 1 }) => ({ why: name, factor: wealth })),
  ]
  return { dice: money.clan[status.clan], factors: factors.filter(({ factor }) => factor !== 1) }
}

export const kaitarsFrom = ({ factors }: Purse, rolled: number): number =>
  Math.floor(factors.reduce((sum, { factor }) => sum * factor, rolled))

export const describePurse = ({ dice, factors }: Purse): string =>
  [dice, ...factors.map(({ why, factor }) => `× ${factor} for ${why}`)].join(', ')
