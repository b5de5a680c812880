import type { Attribute } from '#game/core/terms'

/** The kind of harm that each attribute saves against. */
export const HARM_SAVES: Record<Attribute, string> = {
  STR: 'undodgeable harm',
  DEX: 'dodgeable harm',
  CON: 'poison, disease or death',
  INT: 'deception or illusion',
  PSY: 'spells or magic',
  CHA: 'charm',
}
