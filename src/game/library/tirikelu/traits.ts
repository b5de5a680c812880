import type { Chance, Trait } from './schema'

export const isDisadvantage = ({ cost }: Trait): boolean => cost < 0

export const kindOf = (trait: Trait) => (isDisadvantage(trait) ? 'disadvantage' : 'advantage')

export const describeChance = ({ percent, every }: Chance): string => `${percent}% each ${every}`
