export const CREATURE_TYPES = ['beast', 'horror', 'undead', 'construct', 'nonhuman', 'person'] as const
export type CreatureType = (typeof CREATURE_TYPES)[number]

export const SIZE_NAMES = ['small', 'medium', 'large'] as const

/** Stands for a foe whose own emblem is secret, or who has none. */
export const UNKNOWN_EMBLEM = 'cowled'

export const WEAPON_SIZES = ['small', 'one-handed', 'two-handed'] as const
export const SUPPLIES = ['light', 'food', 'drink', 'ammunition', 'charges'] as const
export type Supply = (typeof SUPPLIES)[number]
