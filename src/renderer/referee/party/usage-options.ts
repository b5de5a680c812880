import { describeUsage, DIE_CHAIN } from '#game/dice/usage'

export const USAGE_OPTIONS = [...DIE_CHAIN.toReversed(), 0].map((die) => [die, describeUsage(die)] as const)
