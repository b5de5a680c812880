export const MAX_AREAS = 1000
export const MAX_ENTRIES = 100
export const MAX_SHAPES = 2000
export const MAX_CORNERS = 200
/** In pixels. A map is masked at its full size, and a canvas can be little larger. */
export const MAX_MAP_SIDE = 16_000

/** The lists that an area is made of. */
export const PARTS = ['secrets', 'traps', 'choices', 'foes', 'features', 'loot', 'exits'] as const
export type Part = (typeof PARTS)[number]

export const MARKS = ['found', 'sprung', 'disarmed', 'used', 'taken'] as const
export type Mark = (typeof MARKS)[number]
