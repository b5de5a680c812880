import type { Harm } from '../core/terms'
import type { Edge } from '../dice/notation'
import { stepDie } from '../dice/usage'
import type { BookGear, Gear, Weapon } from '../library/gear-schema'
import type { Supply } from '../library/terms'
import type { Item } from './schema'

export type WeaponItem = Item & { weapon: Weapon }

export const itemFrom = ({ takesActionToCock, ...gear }: BookGear, id: string): Item => ({
  ...gear,
  ...(gear.usage && { usage: { ...gear.usage } }),
  id,
  gearId: gear.id,
})

export const itemName = ({ name, bonus }: Item): string => (bonus ? `${name} +${bonus}` : name)

export const isReady = (item: Item): boolean => !!item.inUse && !item.broken && item.quantity > 0

export const isUsedUp = (item: Item): boolean => item.quantity === 0 || item.usage?.die === 0

/** Only one item at a time fills each of these. */
export function slotOf({ weapon, armourDie, guard }: Gear): string | undefined {
  if (weapon) return weapon.range ? 'missile' : 'melee'
  if (guard) return guard === 'helmet' ? 'helmet' : 'shield'
  return armourDie ? 'armour' : undefined
}

export function putToUse(items: Item[], item: Item): void {
  const slot = slotOf(item)
  if (slot) for (const other of items) if (other.inUse && slotOf(other) === slot) delete other.inUse
  item.inUse = true
}

export const readyWeapon = (items: Item[], ranged: boolean): WeaponItem | undefined =>
  items.find((item): item is WeaponItem => !!item.weapon && !!item.weapon.range === ranged && isReady(item))

export const readyShield = (items: Item[]): Item | undefined =>
  items.find((item) => item.guard && slotOf(item) === 'shield' && isReady(item))

export const wornArmour = (items: Item[]): Item | undefined => items.find((item) => item.armourDie && isReady(item))

export const supplyOf = (items: Item[], supply: Supply): Item | undefined =>
  items.find((item) => item.usage?.supply === supply && !isUsedUp(item))

/** A sheet that lists none of a supply is not tracking it, and never runs out. */
export const hasRunOutOf = (items: Item[], supply: Supply): boolean =>
  items.some(({ usage }) => usage?.supply === supply) && !supplyOf(items, supply)

export const isBurning = (item: Item): boolean => item.usage?.supply === 'light' && isReady(item)

/** Each plus is a die size up to d12, and a point after that. Steel rolls with Advantage. */
export function weaponDamage(
  { weapon, bonus = 0, damageBonus, material }: WeaponItem,
  attacks = 1,
): { dice: string; edge?: Edge } {
  let die = weapon.die
  let flat = damageBonus ?? bonus
  for (; !damageBonus && flat && die < 12; flat--) die = stepDie(die, 1)
  const dice = `${attacks > 1 ? attacks : ''}d${die}${flat ? `+${flat * attacks}` : ''}`
  return material === 'steel' ? { dice, edge: 'advantage' } : { dice }
}

/** Whatever is neither steel nor enchanted, bare hands included, does no better than chlén hide. */
export function harmsOf(item: Item | undefined): Harm[] {
  if (item?.bonus) return ['magic']
  const material = item?.material ?? 'chlen'
  return item?.weapon?.range ? [material, 'missile'] : [material]
}

/** Starts the next one of a bundle, once the one in use is gone. */
export function startNext(item: Item): void {
  item.quantity = Math.max(0, item.quantity - 1)
  if (item.usage && item.quantity) item.usage.die = item.usage.full
}
