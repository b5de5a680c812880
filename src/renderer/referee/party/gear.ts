import { RANGE_NAMES } from '#game/core/terms'
import type { Gear } from '#game/library/gear-schema'

/** Its die, and a missile weapon's reach. */
export function describeGear({ weapon, armourDie }: Gear): string {
  if (weapon) return `d${weapon.die}${weapon.range ? `, to ${RANGE_NAMES[weapon.range.max]}` : ''}`
  return armourDie ? `d${armourDie}` : ''
}
