import type { ArticleKind } from '#game/library/article'

/** In the order of the Rules pane. */
export const KIND_NAMES: Record<ArticleKind, string> = {
  rule: 'Rules',
  lore: 'Tékumel',
  spell: 'Spells',
  eye: 'Eyes',
  amulet: 'Amulets',
  artifact: 'Artifacts',
  equipment: 'Equipment',
  species: 'Species',
  class: 'Classes',
  clan: 'Clans',
  deity: 'Deities',
  language: 'Languages',
  legion: 'Legions',
  trait: 'Traits',
}

/** The article that has the converter. */
export const UNITS_KEY = 'lore:units'
