import { party, standingParty } from '../characters/party'
import {
  bodyOf,
  currentFight,
  groupOfFoe,
  groupsOf,
  isFoe,
  isStanding,
  membersOf,
  type Combatant,
} from '../combat/fight'
import type { CombatState } from '../combat/schema'
import { plural } from '../core/text'
import { Refusal } from '../dice/refusal'
import { rangeOf, roll } from '../dice/roll'
import type { Mode } from '../library/magic/schema'
import type { MagicGame } from './spellbook'

export const levelOf = (state: CombatState, body: Combatant): number =>
  isFoe(body) ? groupOfFoe(state, body).hd : body.level

export const isWithParty = (state: CombatState, body: Combatant): boolean =>
  !isFoe(body) || !!groupOfFoe(state, body).ally

/** Whether a body is any of these kinds. Undefined for a creature that has only a name and HD, and might be anything. */
export function isOfKind({ state, library }: MagicGame, body: Combatant, kinds: string[]): boolean | undefined {
  if (!isFoe(body)) return kinds.includes('person') || kinds.includes(body.species)
  const { id, type, habitats, large } = groupOfFoe(state, body).creature
  if (kinds.includes(id)) return true
  if (!library.hasCreature(id)) return undefined
  return [type, ...habitats, ...(large ? ['large'] : [])].some((kind) => kinds.includes(kind))
}

export function isSusceptible(game: MagicGame, body: Combatant, { targets, only, spares, maxHd }: Mode): boolean {
  const state = game.state
  if (targets === 'foes' ? !body.hp : targets === 'fallen' && isFoe(body) && body.hp) return false
  if (levelOf(state, body) > (maxHd ?? Infinity) || (spares && isOfKind(game, body, spares))) return false
  return !only || isOfKind(game, body, only) !== false
}

/** Everyone in sight whom a mode is meant for, the caster first. */
function presumed({ state }: MagicGame, caster: Combatant, { targets, count }: Mode): Combatant[] {
  if (targets === 'friends' && count === '1') return [caster]
  const fight = currentFight(state)
  const foes = (fight ? groupsOf(state, fight) : [])
    .flatMap((group) => (group.dormant ? [] : membersOf(state, group)))
    .filter(({ hidden }) => !hidden)
  if (targets === 'fallen') {
    const dead = Object.values(state.characters).filter((each) => each.dead)
    return count === '1' ? dead : foes.filter(({ hp }) => !hp)
  }
  const others = [...(targets === 'friends' ? party : standingParty)(state), ...foes.filter(isStanding)].filter(
    (body) =>
      body.id !== caster.id && (isWithParty(state, body) === isWithParty(state, caster)) === (targets === 'friends'),
  )
  return targets === 'friends' ? [caster, ...others] : others
}

const mostTargets = ({ count }: Mode): number => (count ? rangeOf(count)[1] : Infinity)

/** It cannot be left to fall on everyone. */
export const needsAiming = (mode: Mode): boolean => mostTargets(mode) === 1 || !!mode.splash || !!mode.scaling?.shared

/** Those named, or else the obvious ones. Refuses where a choice has to be made. */
export function aim(game: MagicGame, caster: Combatant, mode: Mode, named: string[], what: string): Combatant[] {
  if (mode.targets === 'caster') return [caster]
  const most = mostTargets(mode)
  const ids = [...new Set(named)]
  if (ids.length > most) throw new Refusal(`${what} reaches at most ${plural(most, 'target')}.`)
  if (ids.length) return ids.map((id) => bodyOf(game.state, id))
  const found = presumed(game, caster, mode)
  if (found.length > 1 && needsAiming(mode)) throw new Refusal(`Choose a target for ${what}.`)
  return found
}

/** As many of `open` as the dice allow. */
export function withinReach(
  { state, dice }: MagicGame,
  open: Combatant[],
  { count, bands, totalHd }: Mode,
): Combatant[] {
  const hdOf = (body: Combatant): number => levelOf(state, body)
  const firstOf = (bodies: Combatant[], most: string): Combatant[] =>
    bodies.length ? bodies.slice(0, Math.max(0, roll(dice, most))) : []
  if (bands)
    return bands.flatMap((band) =>
      firstOf(
        open.filter((body) => bands.find(({ upToHd }) => hdOf(body) <= upToHd) === band),
        band.count,
      ),
    )
  if (!totalHd || !open.length) return count ? firstOf(open, count) : open
  let left = roll(dice, totalHd)
  return open.toSorted((a, b) => hdOf(a) - hdOf(b)).filter((body) => (left -= hdOf(body)) >= 0)
}
