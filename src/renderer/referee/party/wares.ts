import { isTrainedFor } from '#game/characters/equipment'
import type { Character } from '#game/characters/schema'
import { markupOn } from '#game/creation/money'
import { describeUsage } from '#game/dice/usage'
import { describeCost, describeGear, describeOutfit } from '#game/library/creation/describe'
import { PACK_PRICE } from '#game/library/creation/terms'
import { useCampaign } from '../stores/campaign'

/** The price list and the packs, as they are offered to one character. */
export function waresFor(character: Character) {
  const { book, run } = useCampaign()
  const { id } = character
  const goods = Object.values(book.prices).flatMap((price) =>
    (price.gear.length ? price.gear.map((each) => book.gear[each]) : [undefined]).map((gear) => {
      const markup = markupOn(book, character, gear)
      return {
        group: price.group,
        name: gear?.name ?? price.name,
        also: price.name,
        detail: [
          gear && describeGear(gear),
          gear?.usage && describeUsage(gear.usage.die),
          markup > 1 && 'made to measure',
          gear?.note ?? price.note,
        ]
          .filter(Boolean)
          .join(' · '),
        cost: describeCost(markup > 1 ? { ...price, cost: `${Number(price.cost) * markup}` } : price),
        untrained: gear && !isTrainedFor(book, character, gear),
        buy: (kaitars?: number) => run('shop.buy', { id, priceId: price.id, gearId: gear?.id, kaitars }),
      }
    }),
  )
  const packs = Object.values(book.packs).map((pack) => ({
    group: 'Packs',
    name: pack.name,
    also: '',
    detail: describeOutfit(book, pack),
    cost: `${PACK_PRICE}`,
    untrained: false,
    buy: (kaitars?: number) => run('shop.buyPack', { id, packId: pack.id, kaitars }),
  }))
  return [...goods, ...packs]
}

export type Ware = ReturnType<typeof waresFor>[number]
