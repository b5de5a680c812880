import { houseRulesSchema } from '../core/schema'
import { RANGE_NAMES } from '../core/terms'
import type { Dice } from '../dice/dice'
import { fillsCards } from '../library/catalogue'
import type { Library } from '../library/library'
import { tellTable } from '../tables/tell'
import { dealCard, describeSize, temperOf, type Draw } from './card'
import type { Band, Encounter } from './schema'

function describeBand({ number, creature, hd, members }: Band): string {
  const armour = members.value.some((member) => member.armour)
    ? `; armour ${members.value.map((member) => member.armour).join(', ')}`
    : ''
  const hp = members.value.map((member) => member.hp).join(', ')
  return `${number.value} ${creature.value.name} (${describeSize(creature.value, hd.value)}; HP ${hp}${armour})`
}

export function describeEncounter(encounter: Encounter): string {
  const { scene, bands, distance, reaction } = encounter
  const what = [...(scene ? [scene.value] : []), ...bands.map(describeBand)].join(' and ')
  if (!bands.length) return what
  return `${what}, ${RANGE_NAMES[distance.value]}. Reaction: ${temperOf(encounter) ?? reaction.value}`
}

export interface RollInWords {
  total: number
  text: string
  creatures?: { id: string; name: string; number: number; hd: number; hp: number[]; armour: number[] }[]
}

/** Any table's whole result, outside a campaign. */
export function rollInWords(
  { dice, library }: { dice: Dice; library: Library },
  tableId: string,
  draw: Draw,
): RollInWords {
  const table = library.table(tableId)
  if (!fillsCards(table)) {
    const { total, text } = tellTable(dice, library, table, draw)
    return { total, text }
  }
  const dealer = { dice, library, state: { houseRules: houseRulesSchema.parse({}) }, newId: () => 'card' }
  const card = dealCard(dealer, table, draw)
  return {
    total: card.source?.total ?? 0,
    text: describeEncounter(card),
    creatures: card.bands.map(({ creature, number, hd, members }) => ({
      id: creature.value.id,
      name: creature.value.name,
      number: number.value,
      hd: hd.value,
      hp: members.value.map(({ hp }) => hp),
      armour: members.value.map(({ armour }) => armour),
    })),
  }
}
