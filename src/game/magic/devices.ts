import type { Carried } from '../characters/belongings'
import { party } from '../characters/party'
import { useItem } from '../characters/supplies'
import { removeWhere } from '../core/play'
import { describeSpan, minutesIn } from '../core/time'
import { renewalOf, startTimer } from '../core/timers'
import { Refusal } from '../dice/refusal'
import { roll } from '../dice/roll'
import { DIE_CHAIN, stepDie } from '../dice/usage'
import { isUsedUp } from '../items/items'
import type { Item } from '../items/schema'
import type { MagicItem } from '../library/magic/schema'
import type { MagicGame } from './spellbook'
import { aim } from './targets'
import { modeOf, work } from './working'

/** The usage die for each total of 2d6, from 2 upwards. */
const CHARGES = [4, 4, 6, 6, 6, 8, 10, 12, 20, 20, 30]

export function entryOf({ library }: MagicGame, item: Item): MagicItem {
  if (!item.magic) throw new Refusal(`${item.name} is not a magic item.`)
  return library.magicItem(item.magic.id)
}

/** Nobody knows how much is left in a device until it is first used. */
function findCharges(game: MagicGame, item: Item): void {
  if (item.usage || entryOf(game, item).charges !== 'rolled') return
  const die = CHARGES[roll(game.dice, '2d6', item.magic?.gift && 'disadvantage') - 2] as number
  item.usage = { supply: 'charges', die, full: die }
  game.log?.(`${item.name} holds Ud${die}`)
}

function spendCharge(game: MagicGame, { character, item }: Carried): void {
  if (entryOf(game, item).charges === 'once') return removeWhere(character.items, ({ id }) => id === item.id)
  findCharges(game, item)
  useItem(game, { character, item })
}

export function useDevice(
  game: MagicGame,
  { character, item }: Carried,
  wanted: string | undefined,
  targets: string[],
): void {
  const entry = entryOf(game, item)
  if (!character.hp) throw new Refusal(`${character.name} is down.`)
  if (entry.recharges) throw new Refusal('Choose Recharge on the item that needs it.')
  const mode = modeOf(entry, character.level, wanted)
  if (isUsedUp(item) && !mode.free) throw new Refusal(`${item.name} has no charges left.`)
  const aimedAt = aim(game, character, mode, targets, item.name)
  game.log?.(`${character.name} uses: ${item.name}`)
  work(game, { id: entry.id, name: item.name, caster: character, mode, aimedAt })
  if (!mode.free) spendCharge(game, { character, item })
}

export function recharge(game: MagicGame, item: Item): void {
  const { state } = game
  if (!entryOf(game, item).rechargeable) throw new Refusal(`${item.name} cannot be recharged.`)
  const source = party(state)
    .flatMap((character) => character.items.map((each) => ({ character, item: each })))
    .find(({ item: each }) => each.id !== item.id && each.magic && !isUsedUp(each) && entryOf(game, each).recharges)
  if (!source) throw new Refusal('Nobody here has a Thoroughly Useful Eye with a charge left.')
  const waiting = renewalOf(state, item.id)
  if (waiting) throw new Refusal(`${item.name} can be recharged again in ${describeSpan(waiting.dueAt - state.clock)}.`)
  findCharges(game, item)
  const before = item.usage?.die ?? 0
  const die = before ? stepDie(before, 1) : DIE_CHAIN[0]
  if (die === before) throw new Refusal(`${item.name} is fully charged.`)
  item.usage = { supply: 'charges', die, full: Math.max(die, item.usage?.full ?? 0) }
  item.quantity ||= 1
  game.log?.(`${item.name} is recharged to Ud${die}`)
  startTimer(game, minutesIn('week', state.houseRules), {
    label: `${item.name} can be recharged`,
    event: { kind: 'renewal', key: item.id },
  })
  spendCharge(game, source)
}
