export const STARTS = ['open', 'clan', 'temple', 'legion', 'boat'] as const
export type Start = (typeof STARTS)[number]

/** The choices that a referee can limit. */
export const LIMITED = ['species', 'clan', 'deity', 'class'] as const
export type Limited = (typeof LIMITED)[number]

/** Chosen in place of a clan, deity, kit or pack, which differs from not having chosen yet. */
export const NONE = 'none'

/** All that there is to settle about a new character, in order. */
export const PARTS = [
  'species',
  'scores',
  'bonus',
  'clan',
  'deity',
  'class',
  'pick',
  'hp',
  'background',
  'passes',
  'languages',
  'gear',
  'name',
] as const
export type Part = (typeof PARTS)[number]

export const PART_NAMES: Record<Part, string> = {
  species: 'species',
  scores: 'attributes',
  bonus: 'extra point',
  clan: 'clan',
  deity: 'deity',
  class: 'class',
  pick: 'class pick',
  hp: 'Hit Points',
  background: 'background',
  passes: 'language tests',
  languages: 'languages',
  gear: 'equipment',
  name: 'name',
}

export const COMMON_TONGUE = 'tsolyani'

/** How long those fresh off the boat struggle with it. */
export const MONTHS_TO_LEARN = 3
