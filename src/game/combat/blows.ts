import { hasShield, sunderable } from '../characters/equipment'
import { featureOf, hasLuck, isPlaying, standingCharacter, standingParty } from '../characters/party'
import type { Character } from '../characters/schema'
import { spendLuck } from '../characters/tests'
import { actionsOf, endConditionsOn, isHeldBy, isHelpless, removeConditions } from '../core/conditions'
import { unset } from '../core/memo'
import { firstTime, removeWhere } from '../core/play'
import type { Blow } from '../core/prompt-schema'
import { raise, type PromptOf } from '../core/prompts'
import { isBeyond, type Harm } from '../core/terms'
import { Refusal } from '../dice/refusal'
import { roll } from '../dice/roll'
import { harmsOf, readyShield, readyWeapon } from '../items/items'
import type { Attack } from '../library/creature-schema'
import { countOf, damageOf } from '../library/stats'
import { hurt } from './damage'
import { applyEffects, causeOf } from './effects'
import {
  currentFight,
  foeOf,
  groupOf,
  isFoe,
  isStanding,
  nameOf,
  type Combatant,
  type CombatGame,
  type CombatView,
} from './fight'
import type { CombatState, Foe, Group } from './schema'

export interface Attacker {
  foe: Foe
  group: Group
  attack: Attack
}

export function attackerOf(state: CombatState, blow: Blow): Attacker {
  const foe = foeOf(state, blow.foeId)
  const group = groupOf(state, foe.groupId)
  const attack = group.creature.attacks[blow.attack]
  if (!attack) throw new Refusal(`${group.creature.name} has no such attack.`)
  return { foe, group, attack }
}

export const steelOf = ({ group, attack }: Attacker): Attack['steel'] =>
  attack.steel ?? (group.steel && !attack.ranged ? 'one-handed' : undefined)

/** The places in its list of the attacks that a group makes from where it is. */
export function routineOf({ creature, range }: Group): number[] {
  if (range === 'distant') return []
  const melee: number[] = []
  const missiles: number[] = []
  creature.attacks.forEach(({ ranged, alternative }, index) => alternative ?? (ranged ? missiles : melee).push(index))
  return range !== 'far' && melee.length ? melee : missiles
}

/** Spreads foes over the party, and asks each character for their defences against each attack in one batch. */
export function orderAttacks(game: CombatGame, group: Group, foes: Foe[]): void {
  const { state } = game
  const targets = standingParty(state)
  const able = foes.filter((foe) => isStanding(foe) && !isHelpless(foe) && actionsOf(foe, state.clock))
  if (!targets.length || !able.length) return
  const routine = routineOf(group)
  if (!routine.length)
    return isBeyond(group.range, 'nearby') ? raise(game, { kind: 'advance', groupId: group.id }) : undefined

  const batches = targets.map(({ id }) => ({ id, pressure: 0, byAttack: routine.map((): Blow[] => []) }))
  for (const prompt of state.prompts)
    for (const batch of batches)
      if (prompt.kind === 'defence' && prompt.characterId === batch.id) batch.pressure += prompt.blows.length
  for (const foe of able) for (const batch of batches) if (batch.id === foe.facing) batch.pressure++

  for (const foe of able) {
    let faced = batches.find(({ id }) => id === foe.facing)
    if (!faced) {
      faced = batches.reduce((least, batch) => (batch.pressure < least.pressure ? batch : least))
      faced.pressure++
      foe.facing = faced.id
    }
    const start = batches.indexOf(faced)
    routine.forEach((index, place) => {
      const attack = group.creature.attacks[index] as Attack
      if (attack.clings && targets.some((target) => isHeldBy(target, foe.id))) return
      const count = countOf(attack, group.hd) * actionsOf(foe)
      for (let blow = 0; blow < count; blow++)
        batches[attack.spread ? (start + blow) % batches.length : start]?.byAttack[place]?.push({
          foeId: foe.id,
          attack: index,
        })
    })
  }
  const alike = able.every(({ conditions }) => !conditions.length)
  for (const { id, byAttack } of batches)
    for (const blows of alike ? byAttack : byAttack.flatMap((each) => bySway(state, each)))
      if (blows.length) raise(game, { kind: 'defence', characterId: id, blows })
}

/** A blessed or cursed foe changes the number needed, so its blows are a batch of their own. */
function bySway(state: CombatState, blows: Blow[]): Blow[][] {
  const batches = new Map<string, Blow[]>()
  for (const blow of blows) {
    const sway = foeOf(state, blow.foeId)
      .conditions.flatMap(({ name, edges, bonuses }) => ((edges ?? bonuses) ? name : []))
      .join()
    batches
      .set(sway, batches.get(sway) ?? [])
      .get(sway)
      ?.push(blow)
  }
  return [...batches.values()]
}

const harmsOfBlow = (attacker: Attacker): Harm[] => [
  steelOf(attacker) ? 'steel' : 'chlen',
  ...(attacker.attack.ranged ? (['missile'] as const) : []),
]

/** Takes a foe's blows out of the batches, because it has been played by hand: all, or one of `attack`. */
export function strikeOff(state: CombatState, foeId: string, attack?: number): void {
  const batches = state.prompts.filter((prompt): prompt is PromptOf<'defence'> => prompt.kind === 'defence')
  for (const { blows } of batches) {
    const index = blows.findIndex((blow) => blow.foeId === foeId && blow.attack === attack)
    if (attack === undefined) removeWhere(blows, (blow) => blow.foeId === foeId)
    else if (index >= 0) return void blows.splice(index, 1)
  }
}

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
  const proof = target.conditions.find(({ immune }) => immune?.some((harm) => harmsOfBlow(attacker).includes(harm)))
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
export function landBlows(game: CombatGame, blows: Blow[], character: Character, typedDamage?: number): void {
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
    if (item.material === 'steel') item.broken = true
    else removeWhere(character.items, ({ id }) => id === itemId)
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

export const stillPossible = (state: CombatState, blows: Blow[]): Blow[] =>
  blows.filter(({ foeId }) => {
    const foe = state.foes[foeId]
    return foe && isStanding(foe) && !isHelpless(foe)
  })

/** The natural die at or under which a defence against this attack is a Shield Bash, or 0. */
export const bashNumber = ({ book }: CombatView, character: Character, attack: Partial<Attack> = {}): number =>
  !attack.ranged && hasShield(character) ? (featureOf(book, character, 'bash')?.upTo ?? 0) : 0

/** What follows a successful defence: a Shield Bash, and the risk of parrying steel with chlén hide. */
export function parry(game: CombatGame, blow: Blow, character: Character, bashes: boolean): void {
  const { state } = game
  const attacker = attackerOf(state, blow)
  engage(attacker)
  if (bashes) {
    const hit = { amount: character.level, harms: harmsOf(readyShield(character.items)) }
    hurt(game, attacker.foe, hit, `${character.name}’s Shield Bash`)
  }
  if (!steelOf(attacker) || !standingCharacter(state, character.id)) return
  const weapon = readyWeapon(character.items, false)
  const fight = currentFight(state)
  const rule = state.houseRules.breakage
  if (!weapon || weapon.material === 'steel' || weapon.bonus || !fight || rule === 'never') return
  if (rule === 'every-parry' || firstTime(fight, `parry ${character.id}`))
    raise(game, { kind: 'parry', characterId: character.id, blow })
}
