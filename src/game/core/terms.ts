export const ATTRIBUTES = ['STR', 'DEX', 'CON', 'INT', 'PSY', 'CHA'] as const
export type Attribute = (typeof ATTRIBUTES)[number]

export const RANGES = ['close', 'nearby', 'far', 'distant'] as const
export type Range = (typeof RANGES)[number]
export const RANGE_NAMES: Record<Range, string> = {
  close: 'Close',
  nearby: 'Nearby',
  far: 'Far Away',
  distant: 'Distant',
}
export const isBeyond = (range: Range, limit: Range): boolean =>
  range !== 'close' && RANGES.indexOf(range) > RANGES.indexOf(limit)

export const HABITATS = ['clear', 'forest', 'jungle', 'desert', 'mountain', 'water', 'underworld'] as const
export type Habitat = (typeof HABITATS)[number]

/** Each habitat has the encounter table of the same id. A town has none, and feeds the party. */
export const TERRAINS = [...HABITATS, 'town'] as const
export type Terrain = (typeof TERRAINS)[number]

/** What a blow is made of. An enchanted weapon is `magic` in place of its material, and is no ordinary `missile`. */
export const HARMS = ['chlen', 'steel', 'magic', 'missile', 'fire', 'spell'] as const
export type Harm = (typeof HARMS)[number]
export const HARM_NAMES: Record<Harm, string> = {
  chlen: 'chlén hide',
  steel: 'steel',
  magic: 'magic weapons',
  missile: 'missiles',
  fire: 'fire',
  spell: 'spells',
}

export const TEST_KINDS = [
  'attack',
  'defence',
  'save',
  'initiative',
  'surprise',
  'morale',
  'search',
  'spell',
  'intervention',
] as const
export type TestKind = (typeof TEST_KINDS)[number]

/** What its bearer does or suffers that ends a condition early. A `test` is one on which it gave an edge. */
export const ENDINGS = ['attack', 'cast', 'harm', 'test', 'turn'] as const
export type Ending = (typeof ENDINGS)[number]

export const MAX_COMBATANTS = 1000
export const MAX_SEATS = 99
export const MAX_DEPTH = 100
