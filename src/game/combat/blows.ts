import { alterItem, loseItem } from '../characters/belongings'
import { sunderable } from '../characters/equipment'
import { hasLuck, isPlaying } from '../characters/party'
import type { Character } from '../characters/schema'
import { spendLuck } from '../characters/tests'
import { endConditionsOn, isHeldBy, removeConditions } from '../core/conditions'
import { unset } from '../core/memo'
import { removeWhere } from '../core/play'
import type { Blow } from '../core/prompt-schema'
import { raise, type PromptOf } from '../core/prompts'
import type { Condition } from '../core/schema'
import type { Harm } from '../core/terms'
import { Refusal } from '../dice/refusal'
import { roll } from '../dice/roll'
import type { Attack } from '../library/creature-schema'
import { countOf, damageOf } from '../library/stats'
import { hurt } from './damage'
import { applyEffects, causeOf } from './effects'
import { canAct, foeOf, groupOfFoe, isFoe, nameOf, type Combatant, type CombatGame, type CombatView } from './fight'
import type { CombatState, Foe, Group } from './schema'

export interface Attacker {
  foe: Foe
  group: Group
  attack: Attack
}

export function attackerOf(state: CombatState, blow: Blow): Attacker {
  const foe = foeOf(state, blow.foeId)
  const group = groupOfFoe(state, foe)
  const attack = group.creature.attacks[blow.attack]
  if (!attack) throw new Refusal(`${group.creature.name} has no such attack.`)
  return { foe, group, attack }
}

export const steelOf = ({ group, attack }: Attacker): Attack['steel'] =>
  attack.steel ?? (group.steel && !attack.ranged ? 'one-handed' : undefined)

const harmsOfBlow = (attacker: Attacker): Harm[] => [
  steelOf(attacker) ? 'steel' : 'chlen',
  ...(attacker.attack.ranged ? (['missile'] as const) : []),
]

const proofAgainst = ({ conditions }: Combatant, harms: Harm[]): Condition | undefined =>
  conditions.find(({ immune }) => immune?.some((harm) => harms.includes(harm)))

export function engage({ group, attack }: Attacker): void {
  if (!attack.ranged) group.range = 'close'
}

export const canCancelBlow = (view: CombatView, character: Character): boolean =>
  !!character.lastBlow && !character.dead && (hasLuck(view.book, character) || sunderable(view, character).length > 0)

const reprieveFor = (state: CombatState, { lastBlow }: Character): PromptOf<'reprieve'> | undefined =>
  state.prompts.find(
    (prompt): prompt is PromptOf<'reprieve'> => prompt.kind === 'reprieve' && prompt.blowId === lastBlow?.id,
  )

/** Standing, or felled by a blow that may yet be turned aside. What else was coming to them waits on that. */
export function isStillUp(view: CombatView, characterId: string): boolean {
  const character = view.state.characters[characterId]
  if (!character || !isPlaying(character)) return false
  return (
    character.hp > 0 || (!!view.state.fightId && !!reprieveFor(view.state, character) && canCancelBlow(view, character))
  )
}

/** One blow that has got through: its damage, rolled unless typed, and all that rides on it. */
export function landBlow(game: CombatGame, blow: Blow, target: Combatant, typedDamage?: number): void {
  const attacker = attackerOf(game.state, blow)
  const { foe, group, attack } = attacker
  engage(attacker)
  endConditionsOn(game.state, foe, 'attack')
  const proof = target.conditions.length ? proofAgainst(target, harmsOfBlow(attacker)) : undefined
  if (proof) return game.log?.(`${nameOf(game.state, foe)} cannot hurt ${nameOf(game.state, target)}: ${proof.name}`)
  const edge = attack.damageEdge ?? (steelOf(attacker) && 'advantage')
  const amount = typedDamage ?? Math.max(0, roll(game.dice, damageOf(attack, group.hd), edge))
  const run = attack.onAllHit && !isFoe(target) ? runOfHits(game.state, blow, target) : undefined
  const hpBefore = target.hp
  const { hp, armour } = hurt(game, target, { amount, critical: blow.critical }, foe)
  const blowId = game.newId()
  const cause = causeOf(group, foe)
  cause.blowId = blowId
  if (attack.onHit && !isHeldBy(target, foe.id)) applyEffects(game, target, attack.onHit, cause)
  if (hp) applyEffects(game, target, attack.onWound, cause)
  if (run && run.hits === countOf(attack, group.hd)) applyEffects(game, target, attack.onAllHit, cause)
  // Noted last, so that turning the blow aside also gives back what its riders took.
  if (isFoe(target)) return
  target.lastBlow = { id: blowId, hp: Math.max(hp, hpBefore - target.hp), armour, groupId: group.id }
  if (run) target.lastBlow.run = run
}

/** Counted as they land, since a set of blows may be answered together or one by one. */
function runOfHits({ clock }: CombatState, { foeId, attack }: Blow, { lastBlow }: Character) {
  const of = `${foeId} ${attack} ${clock}`
  return { of, hits: lastBlow?.run?.of === of ? lastBlow.run.hits + 1 : 1 }
}

/** Lands blows until one matters enough to offer Luck or a shield against it. The rest wait on that answer. */
export function landBlows(game: CombatGame, blows: readonly Blow[], character: Character, typedDamage?: number): void {
  for (let index = 0; index < blows.length; index++) {
    const blow = blows[index] as Blow
    if (!character.hp) return void reprieveFor(game.state, character)?.waiting.push(...blows.slice(index))
    const earlier = character.lastBlow?.id
    landBlow(game, blow, character, typedDamage)
    const { lastBlow } = character
    if (
      lastBlow &&
      lastBlow.id !== earlier &&
      (!character.hp || (blow.critical && lastBlow.hp)) &&
      canCancelBlow(game, character)
    )
      return raise(game, {
        kind: 'reprieve',
        characterId: character.id,
        blowId: lastBlow.id,
        waiting: blows.slice(index + 1),
      })
  }
}

/** Takes back the last blow and all that came with it, for Luck or for the shield or helmet `itemId`. */
export function cancelBlow(game: CombatGame, character: Character, itemId?: string): void {
  const { state } = game
  const blow = character.lastBlow
  if (!blow || character.dead) throw new Refusal(`${character.name} has taken no blow that can still be turned aside.`)
  if (itemId) {
    const item = sunderable(game, character).find(({ id }) => id === itemId)
    if (!item) throw new Refusal(`${character.name} cannot sunder that.`)
    if (item.material === 'steel') alterItem(character, itemId, { broken: true })
    else loseItem(character, itemId)
    game.log?.(`${character.name} sunders the ${item.name.toLowerCase()}`)
  } else spendLuck(game, character)
  character.hp = Math.min(character.maxHp, character.hp + blow.hp)
  character.armour += blow.armour
  const reprieve = reprieveFor(state, character)
  unset(state, character, 'lastBlow')
  removeConditions(state, character, ({ cause }) => cause?.blowId === blow.id)
  removeWhere(
    state.prompts,
    (prompt) => prompt === reprieve || (prompt.kind === 'save' && prompt.cause.blowId === blow.id),
  )
  game.log?.(`The blow is turned aside: ${character.name} has ${character.hp} HP`)
  if (reprieve) landBlows(game, stillPossible(state, reprieve.waiting), character)
}

export function stillPossible(state: CombatState, blows: readonly Blow[]): readonly Blow[] {
  for (const blow of blows) if (!canStrike(state, blow)) return blows.filter((each) => canStrike(state, each))
  return blows
}

export function canStrike({ foes }: CombatState, { foeId }: Blow): boolean {
  const foe = foes[foeId]
  return !!foe && canAct(foe)
}
