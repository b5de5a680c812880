import type { Character } from '../characters/schema'
import { pick, type Dice } from '../dice/dice'
import type { Item } from '../items/schema'
import type { Library } from '../library/library'
import { looksOf, type ItemKind } from '../library/magic/entries'
import type { MagicItem } from '../library/magic/schema'
import type { MagicState } from './schema'
import type { MagicGame } from './spellbook'

interface Hoard {
  dice: Dice
  library: Library
  state: Pick<MagicState, 'foundArtifacts'>
}

/** Any Eye, amulet or artifact, each as likely, but no unique one that has been found. */
export const drawMagicItem = ({ dice, library, state }: Hoard, kind?: ItemKind): MagicItem =>
  pick(
    dice,
    library.magicItems().filter((item) => item.kind === (kind ?? item.kind) && !state.foundArtifacts.includes(item.id)),
  )

export function giveMagicItem(
  game: MagicGame,
  character: Character,
  entry: MagicItem,
  { identified, gift }: { identified?: boolean; gift?: boolean } = {},
): void {
  const { id, load, die, wards, weapon, bonus, damageBonus } = entry
  const item: Item = {
    id: game.newId(),
    name: identified ? entry.name : looksOf(entry),
    load,
    quantity: 1,
    magic: { id, ...(identified && { identified }), ...(gift && { gift }) },
    ...(die && { usage: { supply: 'charges', die, full: die } }),
    ...(wards && { wards }),
    ...(weapon && { weapon }),
    ...(bonus && { bonus }),
    ...(damageBonus && { damageBonus }),
  }
  character.items.push(item)
  game.log?.(`${character.name} gains: ${item.name}`)
  if (entry.unique && !game.state.foundArtifacts.includes(id)) game.state.foundArtifacts.push(id)
}
