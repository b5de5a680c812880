import type { Dice } from '../dice/dice'
import { stepDie } from '../dice/usage'
import { isReady, isUsedUp, readyShield, readyWeapon, wornArmour, type WeaponItem } from '../items/items'
import type { Item } from '../items/schema'
import type { Gear } from '../library/gear-schema'
import type { Book } from '../library/schema'
import { classOf, featureOf, scoreOf, type PartyView } from './party'
import type { Character } from './schema'

/** Whether the character's class and species can use a weapon, armour, shield or helmet without Disadvantage. */
export function isTrainedFor(book: Book, character: Character, { weapon, armourDie, guard }: Gear): boolean {
  const calling = classOf(book, character)
  const limits = (character.warGod && calling.warGod) || calling
  if (guard) return calling.guards.includes(guard)
  if (armourDie) return armourDie <= limits.armourDie
  if (!weapon || (weapon.staff && calling.staff)) return true
  if (weapon.size === 'two-handed' && !weapon.range && featureOf(book, character, 'no-two-handed')) return false
  return weapon.die <= (weapon.range ? limits.rangedDie : limits.meleeDie)
}

/** What a character strikes or shoots with, once spells have had their say. */
export function weaponInHand({ items, conditions }: Character, ranged: boolean): WeaponItem | undefined {
  let held = readyWeapon(items, ranged)
  for (const { id, name, conjures, unarmed, weaponBonus } of conditions) {
    if (unarmed && !ranged) return undefined
    if (conjures && !ranged) {
      const { die, bonus } = conjures
      held = { id, name, load: 0, quantity: 1, weapon: { die, size: 'one-handed' }, bonus, damageBonus: bonus }
    } else if (weaponBonus && held?.material === 'steel') held = { ...held, bonus: (held.bonus ?? 0) + weaponBonus }
  }
  return held
}

export interface Load {
  carried: number
  /** Past this, every test is at Disadvantage. */
  limit: number
  /** More cannot be carried at all. */
  most: number
}

export function loadOf(character: Character): Load {
  let carried = 0
  let capacity = 0
  for (const item of character.items) {
    if (!isUsedUp(item)) carried += item.load
    capacity = Math.max(capacity, item.capacity ?? 0)
  }
  const strength = scoreOf(character, 'STR')
  return { carried, limit: strength + capacity, most: strength * 2 }
}

/** Worn armour over a natural hide is the larger die, one size up. 0 for none. */
export function armourDieFor(book: Book, character: Character): number {
  const item = wornArmour(character.items)
  let plus = item?.bonus ?? 0
  for (const { armourDie, armourBonus } of character.conditions) {
    if (armourDie) return armourDie
    if (armourBonus && item?.material === 'steel') plus += armourBonus
  }
  const worn = item?.armourDie ? stepDie(item.armourDie, plus) : 0
  const hide = featureOf(book, character, 'hide')?.die ?? 0
  const die = worn && hide ? stepDie(Math.max(worn, hide), 1) : worn || hide
  return die && stepDie(die, -(character.armourWear ?? 0))
}

export const owesArmourRoll = (book: Book, character: Character): boolean =>
  !character.armourRolled && armourDieFor(book, character) > 0

function throwArmourDie(dice: Dice, book: Book, character: Character, die: number): number {
  const once = (): number => {
    const face = dice(die)
    return face === 1 && featureOf(book, character, 'resilient') ? dice(die) : face
  }
  return wornArmour(character.items)?.material === 'steel' ? Math.max(once(), once()) : once()
}

export function rollArmour(game: PartyView & { dice: Dice }, character: Character, byHand?: number): void {
  const die = armourDieFor(game.book, character)
  character.armour =
    byHand === undefined ? throwArmourDie(game.dice, game.book, character, die) : game.dice(die, byHand)
  character.armourRolled = true
  if (game.state.houseRules.armour === 'per-fight' && character.armour <= 2)
    character.armourWear = (character.armourWear ?? 0) + 1
}

/** Shields and helmets that could be given up to cancel a blow. */
export function sunderable({ state, book }: PartyView, character: Character): Item[] {
  const rule = state.houseRules.sundering
  if (rule === 'none' || (rule === 'warriors' && !classOf(book, character).martial)) return []
  return character.items.filter((item) => item.guard && isReady(item) && isTrainedFor(book, character, item))
}

export const hasShield = (character: Character): boolean => !!readyShield(character.items)
