import { standingParty } from '../characters/party'
import type { Character } from '../characters/schema'
import { actionsOf, isHeldBy } from '../core/conditions'
import { removeWhere } from '../core/play'
import type { Blow } from '../core/prompt-schema'
import { raise, type PromptOf } from '../core/prompts'
import { isBeyond } from '../core/terms'
import type { Attack } from '../library/creature-schema'
import { countOf } from '../library/stats'
import { canAct, foeOf, standingIn, type CombatGame } from './fight'
import type { CombatState, Foe, Group } from './schema'

// The foes' turn: who attacks whom, and with what.

/** The places in its list of the attacks that a group makes from where it is. */
export function routineOf({ creature, range }: Group): number[] {
  if (range === 'distant') return []
  const melee: number[] = []
  const missiles: number[] = []
  creature.attacks.forEach(({ ranged, alternative }, index) => alternative ?? (ranged ? missiles : melee).push(index))
  return range !== 'far' && melee.length ? melee : missiles
}

/** Turns each foe who faces nobody to whoever is least pressed. Returns, for each foe, its target's place in `targets`. */
function faceTargets(state: CombatState, foes: readonly Foe[], targets: readonly Character[]): number[] {
  const ids = targets.map(({ id }) => id)
  const pressure = ids.map(() => 0)
  const press = (place: number, blows = 1): void => {
    if (place >= 0) pressure[place] = (pressure[place] as number) + blows
  }
  for (const prompt of state.prompts)
    if (prompt.kind === 'defence') press(ids.indexOf(prompt.characterId), prompt.blows.length)
  const places = foes.map(({ facing }) => (facing ? ids.indexOf(facing) : -1))
  for (const place of places) press(place)
  for (let at = places.indexOf(-1); at >= 0; at = places.indexOf(-1, at + 1)) {
    const place = (places[at] = pressure.indexOf(Math.min(...pressure)))
    press(place)
    ;(foes[at] as Foe).facing = ids[place]
  }
  return places
}

/** Spreads foes over the party, and asks each character for their defences against each attack in one batch. */
export function orderAttacks(
  game: CombatGame,
  group: Group,
  foes: readonly Foe[] = standingIn(game.state, group),
): void {
  const { state } = game
  const targets = standingParty(state)
  const able = foes.filter((foe) => canAct(foe) && actionsOf(foe, state.clock))
  if (!targets.length || !able.length) return
  const routine = routineOf(group)
  if (!routine.length)
    return isBeyond(group.range, 'nearby') ? raise(game, { kind: 'advance', groupId: group.id }) : undefined

  const places = faceTargets(state, able, targets)
  const byAttack = routine.map((index) => {
    const attack = group.creature.attacks[index] as Attack
    const count = countOf(attack, group.hd)
    const byTarget = targets.map((): Blow[] => [])
    able.forEach((foe, at) => {
      if (attack.clings && targets.some((target) => isHeldBy(target, foe.id))) return
      const faced = places[at] as number
      for (let blow = 0, blows = count * actionsOf(foe); blow < blows; blow++)
        byTarget[attack.spread ? (faced + blow) % targets.length : faced]?.push({ foeId: foe.id, attack: index })
    })
    return byTarget
  })
  const alike = able.every(({ conditions }) => !conditions.length)
  targets.forEach(({ id: characterId }, place) => {
    for (const byTarget of byAttack) {
      const blows = byTarget[place] as Blow[]
      if (!alike) for (const batch of bySway(state, blows)) raise(game, { kind: 'defence', characterId, blows: batch })
      else if (blows.length) raise(game, { kind: 'defence', characterId, blows })
    }
  })
}

/** A blessed or cursed foe changes the number needed, so its blows are a batch of their own. */
function bySway(state: CombatState, blows: Blow[]): Iterable<Blow[]> {
  const batches = new Map<string, Blow[]>()
  for (const blow of blows) {
    const sway = foeOf(state, blow.foeId)
      .conditions.flatMap(({ name, edges, bonuses }) => ((edges ?? bonuses) ? name : []))
      .join()
    if (!batches.get(sway)?.push(blow)) batches.set(sway, [blow])
  }
  return batches.values()
}

/** Takes a foe's blows out of the batches, because it has been played by hand: all, or one of `attack`. */
export function strikeOff(state: CombatState, foeId: string, attack?: number): void {
  const batches = state.prompts.filter((prompt): prompt is PromptOf<'defence'> => prompt.kind === 'defence')
  for (const { blows } of batches) {
    const index = blows.findIndex((blow) => blow.foeId === foeId && blow.attack === attack)
    if (attack === undefined) removeWhere(blows, (blow) => blow.foeId === foeId)
    else if (index >= 0) return void blows.splice(index, 1)
  }
}
