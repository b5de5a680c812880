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

/** One character, and what is coming at them. */
interface Front {
  id: string
  pressure: number
  /** For each attack of the routine. */
  batches: Blow[][]
}

function frontOf(fronts: Front[], characterId: string | undefined): Front | undefined {
  if (characterId) for (const front of fronts) if (front.id === characterId) return front
  return undefined
}

/** Turns each foe who faces nobody to whoever is least pressed. */
function spreadOver(state: CombatState, fronts: Front[], foes: Foe[]): void {
  const unengaged: Foe[] = []
  for (const foe of foes) {
    const front = frontOf(fronts, foe.facing)
    if (front) front.pressure++
    else unengaged.push(foe)
  }
  for (const prompt of state.prompts)
    for (const front of fronts)
      if (prompt.kind === 'defence' && prompt.characterId === front.id) front.pressure += prompt.blows.length
  for (const foe of unengaged) {
    const front = fronts.reduce((least, each) => (each.pressure < least.pressure ? each : least))
    front.pressure++
    foe.facing = front.id
  }
}

/** Spreads foes over the party, and asks each character for their defences against each attack in one batch. */
export function orderAttacks(game: CombatGame, group: Group, foes = standingIn(game.state, group)): void {
  const { state } = game
  const targets = standingParty(state)
  const able = foes.filter((foe) => canAct(foe) && actionsOf(foe, state.clock))
  if (!targets.length || !able.length) return
  const routine = routineOf(group)
  if (!routine.length)
    return isBeyond(group.range, 'nearby') ? raise(game, { kind: 'advance', groupId: group.id }) : undefined

  const fronts: Front[] = []
  for (const { id } of targets) fronts.push({ id, pressure: 0, batches: [] })
  spreadOver(state, fronts, able)
  for (const index of routine) {
    const attack = group.creature.attacks[index] as Attack
    const count = countOf(attack, group.hd)
    for (const { batches } of fronts) batches.push([])
    for (const foe of able) {
      if (attack.clings && isHolding(foe, targets)) continue
      let front = frontOf(fronts, foe.facing) as Front
      for (let left = count * actionsOf(foe); left > 0; left--) {
        front.batches.at(-1)?.push({ foeId: foe.id, attack: index })
        if (attack.spread) front = fronts[(fronts.indexOf(front) + 1) % fronts.length] as Front
      }
    }
  }
  const alike = able.every(({ conditions }) => !conditions.length)
  for (const { id: characterId, batches } of fronts)
    for (const blows of alike ? batches : batches.flatMap((batch) => bySway(state, batch)))
      if (blows.length) raise(game, { kind: 'defence', characterId, blows })
}

const isHolding = (foe: Foe, characters: Character[]): boolean => characters.some((each) => isHeldBy(each, foe.id))

/** A blessed or cursed foe changes the number needed, so its blows are a batch of their own. */
function bySway(state: CombatState, blows: Blow[]): Blow[][] {
  const batches = new Map<string, Blow[]>()
  for (const blow of blows) {
    const sway = foeOf(state, blow.foeId)
      .conditions.flatMap(({ name, edges, bonuses }) => ((edges ?? bonuses) ? name : []))
      .join()
    if (!batches.get(sway)?.push(blow)) batches.set(sway, [blow])
  }
  return [...batches.values()]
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
