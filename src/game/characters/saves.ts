import type { Attribute } from '../core/terms'

/** The kind of harm that each attribute saves against. */
export const HARM_SAVES: Record<Attribute, string> = {
  STR: 'undodgeable harm',
  DEX: 'dodgeable harm',
  CON: 'poison, disease or death',
  INT: 'deception or illusion',
  PSY: 'spells or magic',
  CHA: 'charm',
}

export const harmSave = (attribute: Attribute) => ({
  attribute,
  against: HARM_SAVES[attribute],
  magic: attribute === 'PSY',
})
