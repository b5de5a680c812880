import type { Trait } from '../library/tirikelu/schema'
import { RANKS } from '../library/tirikelu/terms'
import { isDisadvantage } from '../library/tirikelu/traits'
import type { Sheet } from './schema'

export type Status = Sheet['status']

export const isClanless = ({ clan }: Trait): boolean => clan === 'none'
export const isBetterClan = (trait: Trait): boolean => !!trait.clan && !isDisadvantage(trait)

/** The lineage before any step up, and then after each that can be climbed in turn. */
export function ladderOf(traits: Trait[]) {
  const lowered = traits.find(({ lineage }) => lineage && !lineage.from)?.lineage?.to
  const start = traits.some((trait) => trait.freak || isBetterClan(trait)) ? 'very low' : (lowered ?? 'medium')
  const rungs = [start]
  for (const rank of RANKS) {
    const step = rank === rungs.at(-1) && traits.find(({ lineage }) => lineage?.from === rank)?.lineage
    if (step) rungs.push(step.to)
  }
  return rungs
}

export function statusOf(traits: Trait[]): Status {
  const clan = (traits.find(isClanless) ?? traits.find((trait) => trait.clan))?.clan ?? 'low'
  return clan === 'none' ? undefined : { clan, lineage: ladderOf(traits).at(-1) ?? 'medium' }
}

export const describeStatus = (status: Status): string =>
  status ? `A ${status.lineage} lineage of a ${status.clan} clan` : 'Clanless'
