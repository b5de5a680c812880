import { isTrainedFor, loadOf } from '../characters/equipment'
import type { Character } from '../characters/schema'
import { need, setFlag } from '../core/play'
import { roll } from '../dice/roll'
import { itemFrom, slotOf } from '../items/items'
import type { Item } from '../items/schema'
import type { Outfit, OutfitLine } from '../library/creation/schema'
import type { Gear } from '../library/gear-schema'
import type { Book } from '../library/schema'
import { bestOfEachKind, callingOf, sheetOf } from './draft'
import type { CreationView, Maker } from './game'
import type { Draft, StartingItem } from './schema'

const MONEY: Outfit = {
  id: 'money',
  name: 'Money to shop with',
  lines: [{ name: 'Clothes', load: 0 }, { choice: 'one-handed' }],
  kaitars: '3d6x10',
}

export const packsOf = (book: Book): Outfit[] => [...Object.values(book.packs), MONEY]

export const takesBoth = ({ state }: CreationView): boolean => state.houseRules.startingGear === 'kit-and-more'

export const gearOnOffer = (book: Book, choice: string): Gear[] =>
  need(book.gearChoices, choice, 'choice').gear.map((id) => need(book.gear, id, 'piece of gear'))

function itemFor({ book, dice, newId }: Maker, owner: Character, line: OutfitLine): Item {
  const offered = line.choice ? gearOnOffer(book, line.choice) : []
  const gear = offered.find((each) => isTrainedFor(book, owner, each)) ?? book.gear[line.gear ?? '']
  const item: Item = gear ? itemFrom(gear, newId()) : { id: newId(), name: '', load: line.load ?? 1, quantity: 1 }
  if (line.name) item.name = line.worth ? `${line.name} worth ${roll(dice, line.worth)} káitars` : line.name
  if (line.die && item.usage) Object.assign(item.usage, { die: line.die, full: line.die })
  return item
}

/** The things in a kit or pack, with the best that the owner is trained for wherever there is a choice. */
export const unpack = (game: Maker, owner: Character, { lines }: Outfit): StartingItem[] =>
  lines.map((line) => ({
    item: itemFor(game, owner, line),
    ...(line.choice && { choice: line.choice }),
    ...(line.essential && { essential: true }),
  }))

/** Carries what matters most, as far as STR allows. Spare armour and shields are always stored. */
function packSensibly(view: CreationView, draft: Draft): void {
  const gear = draft.gear ?? []
  const items = gear.map(({ item }) => item)
  const best = bestOfEachKind(items)
  const rank = ({ item, essential }: StartingItem): number => {
    if (essential) return 0
    if (best.includes(item)) return item.armourDie || slotOf(item) === 'melee' ? 1 : 2
    return item.usage && item.usage.supply !== 'charges' ? 3 : 4
  }
  // A caster is about to be given a sorcerer's bag.
  let room = loadOf({ ...sheetOf(view, draft), items }).limit - Number(!!callingOf(view.book, draft)?.caster)
  for (const each of [...gear].sort((a, b) => rank(a) - rank(b))) {
    const { item } = each
    const spare = !!(item.armourDie ?? item.guard) && !best.includes(item)
    setFlag(each, 'left', spare || (item.load > 0 && item.load > room))
    if (!each.left) room -= item.load
  }
}

/** Fills the draft's gear and purse afresh from its kit and pack. */
export function outfit(game: Maker, draft: Draft): void {
  const outfits = [
    callingOf(game.book, draft)?.kits.find(({ id }) => id === draft.kit),
    packsOf(game.book).find(({ id }) => id === draft.pack),
  ].flatMap((each) => each ?? [])
  const owner = sheetOf(game, draft)
  draft.kaitars = outfits.reduce((sum, { kaitars = '0' }) => sum + roll(game.dice, kaitars), 0)
  draft.gear = outfits.flatMap((each) => unpack(game, owner, each))
  packSensibly(game, draft)
}
