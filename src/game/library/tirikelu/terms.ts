export const RANKS = ['very low', 'low', 'medium', 'high', 'very high'] as const
export type Rank = (typeof RANKS)[number]

export const SCORE_NAMES = {
  strength: 'Strength',
  stamina: 'Stamina',
  dexterity: 'Dexterity',
  psychicAbility: 'Psychic Ability',
  psychicReservoir: 'Psychic Reservoir',
  reasoning: 'Reasoning',
  cleverness: 'Cleverness',
  comeliness: 'Comeliness',
  height: 'Height',
  build: 'Build',
} as const
export type Score = keyof typeof SCORE_NAMES
export const SCORES = Object.keys(SCORE_NAMES) as Score[]

/** Height and Build are no attributes themselves: they make Size, which is. */
export type Stat = Exclude<Score, 'height' | 'build'> | 'size'
export const STATS = [...SCORES.filter((score) => score !== 'height' && score !== 'build'), 'size'] as Stat[]
export const STAT_NAMES = { ...SCORE_NAMES, size: 'Size' }

/** The traits whose skills the referee enters, since our copy of the article lacks them. */
export const PACKAGES = ['education', 'legionary', 'militia', 'temple-guard'] as const

export const PERIODS = ['day', 'week', 'month'] as const
export type Period = (typeof PERIODS)[number]

export const SEXES = ['man', 'woman'] as const
export type Sex = (typeof SEXES)[number]

export const MAX_SKILL_LEVEL = 999
