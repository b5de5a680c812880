import { designationOf } from '#game/library/reference/articles'
import legions from '#resources/reference/legions.json'

export const referenceData = { legions, rules: [], lore: [] }

const legionTable = {
  id: 'legion',
  name: 'Legion',
  dice: `d${legions.length}`,
  notes: 'The book lists the legions with no die, so each is as likely as the next.',
  rows: legions.map((legion, index) => ({
    min: index + 1,
    max: index + 1,
    text: `${legion.name} (${designationOf(legion)})`,
    key: legion.id,
  })),
}

export const referenceTables: unknown[] = [legionTable]
