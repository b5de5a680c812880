import { alterItem } from '../characters/belongings'
import { owesArmourRoll, rollArmour } from '../characters/equipment'
import { lightingOf } from '../characters/light'
import { featureOf, hasKinStanding, scoreOf } from '../characters/party'
import type { Character } from '../characters/schema'
import { addCondition, removeConditions, withName } from '../core/conditions'
import type { Cause, ConditionRule, Effect } from '../core/effects'
import { unset } from '../core/memo'
import { notify, notifyOnce, raise } from '../core/prompts'
import type { Attribute, Harm } from '../core/terms'
import { listed } from '../core/text'
import { describeSpan } from '../core/time'
import { roll } from '../dice/roll'
import { isReady, readyWeapon } from '../items/items'
import { heal, hurt, setHp } from './damage'
import { currentFight, findBody, isFoe, nameOf, type Combatant, type CombatGame } from './fight'
import { cure, dispel, enchant, isWardedFrom, restore, revive, slay, vanish } from './marvels'
import type { Foe, Group } from './schema'

export const causeOf = ({ creature: { name }, hd }: Group, foe?: Foe): Cause =>
  foe ? { name, hd, foeId: foe.id } : { name, hd }

export function applyEffects(game: CombatGame, body: Combatant, effects: Effect[] | undefined, cause: Cause): void {
  if (effects) for (const effect of effects) applyEffect(game, body, effect, cause)
}

function applyEffect(game: CombatGame, body: Combatant, effect: Effect, cause: Cause): void {
  const { state, dice } = game
  switch (effect.kind) {
    case 'damage': {
      const rolled = Math.max(0, roll(dice, effect.dice))
      const amount = effect.half ? Math.floor(rolled / 2) : rolled
      const harms: Harm[] = effect.harm ? [effect.harm] : []
      if (cause.magic?.spellLevel !== undefined) harms.push('spell')
      return void hurt(game, body, { amount, harms, ignoresArmour: effect.ignoresArmour }, cause.name)
    }
    case 'heal':
      return !isFoe(body) && body.dead ? undefined : heal(game, body, Math.max(0, roll(dice, effect.dice)))
    case 'drain':
      return isFoe(body) ? undefined : drain(game, body, effect.attribute, Math.max(0, roll(dice, effect.dice)), cause)
    case 'fell':
      return fell(game, body, cause)
    case 'condition': {
      if (!isFoe(body) && body.dead) return
      // A spell cast again starts afresh.
      if (cause.magic && effect.slot === undefined) removeConditions(state, body, ({ name }) => name === effect.name)
      // A second dose or hold from the same source adds nothing while the first still runs.
      const has = body.conditions.some((each) => each.name === effect.name && each.cause?.foeId === cause.foeId)
      return has && !cause.magic ? undefined : afflict(game, body, effect, cause)
    }
    case 'save':
      if (effect.morale && !isFoe(body) && featureOf(game.book, body, 'pack') && hasKinStanding(state, body)) return
      return raise(game, { kind: 'save', bodyId: body.id, save: effect, cause })
    case 'chance': {
      const face = effect.perFight ? faceForFight(game, effect.die, cause) : dice(effect.die)
      return applyEffects(game, body, effect.outcomes.find(({ upTo }) => face <= upTo)?.effects, cause)
    }
    case 'corrode':
      return isFoe(body) || isWardedFrom(body, 'acid') ? undefined : corrode(game, body, effect, cause)
    case 'ruin':
      return isFoe(body) ? undefined : ruin(game, body, effect.itemIds)
    case 'steal':
      return isFoe(body) ? undefined : raise(game, { kind: 'theft', characterId: body.id, thief: cause.name })
    case 'remind':
      return notify(game, cause.name, withName(effect.text, nameOf(state, body)))
    case 'test':
      return cause.characterId
        ? raise(game, { kind: 'test', characterId: cause.characterId, test: effect, targetIds: [body.id], cause })
        : applyEffects(game, body, effect.onPass, cause)
    case 'backlash': {
      const causer = findBody(state, cause.characterId ?? cause.foeId ?? '')
      return causer && applyEffects(game, causer, effect.effects, cause)
    }
    case 'cure':
      return cure(game, body, effect)
    case 'restore':
      return restore(game, body)
    case 'dispel':
      return dispel(game, body, cause)
    case 'revive':
      return revive(game, body, effect.withinDays)
    case 'slay':
      return slay(game, body, cause)
    case 'vanish':
      return vanish(game, body)
    case 'enchant':
      return enchant(game, body, effect)
  }
}

function faceForFight({ state, dice }: CombatGame, die: number, cause: Cause): number {
  const spent = currentFight(state)?.spent
  const key = `${cause.characterId ?? cause.foeId} ${cause.name} `
  const kept = spent?.find((each) => each.startsWith(key))
  if (kept) return Number(kept.slice(key.length))
  const face = dice(die)
  spent?.push(key + face)
  return face
}

export function afflict(game: CombatGame, body: Combatant, rule: ConditionRule, cause?: Cause): void {
  const name = nameOf(game.state, body)
  const fight = currentFight(game.state)
  if (rule.armourDie && !isFoe(body) && owesArmourRoll(game.book, body)) rollArmour(game, body)
  if (rule.armourDie && !isFoe(body)) body.armourRolled = true
  // What one condition brings on as it ends is timed from the turn that has just ended.
  addCondition(game, body, rule, { name, cause, afterTurn: fight?.turn ?? fight?.acted.at(-1) })
  game.log?.(`${name}: ${rule.name}${rule.rounds ? `, ${describeSpan(rule.rounds)}` : ''}`)
}

function fell(game: CombatGame, body: Combatant, cause: Cause): void {
  if (!body.hp) return
  game.log?.(`${nameOf(game.state, body)} is Out of Action (${cause.name})`)
  if (!isFoe(body)) unset(game.state, body, 'lastBlow')
  // Two doses of venom must not fell the same victim twice.
  removeConditions(game.state, body, ({ onEnd }) => !!onEnd?.some(({ kind }) => kind === 'fell'))
  setHp(game, body, 0)
}

function drain(game: CombatGame, character: Character, attribute: Attribute, rolled: number, cause: Cause): void {
  const before = scoreOf(character, attribute)
  const amount = Math.min(before, rolled)
  // Replaced whole, since the simulator's fights share the first.
  character.drained = { ...character.drained, [attribute]: (character.drained[attribute] ?? 0) + amount }
  game.log?.(`${cause.name} drains ${character.name}: ${attribute} ${before} → ${before - amount}`)
  if (attribute === 'CON' && amount === before) fell(game, character, cause)
}

function corrode(
  game: CombatGame,
  character: Character,
  acid: Extract<Effect, { kind: 'corrode' }>,
  cause: Cause,
): void {
  const { items } = character
  const reached = { wielded: [readyWeapon(items, false)], worn: items.filter(({ weapon }) => !weapon), all: items }
  const itemIds = reached[acid.only ?? 'all'].flatMap((item) =>
    item?.material === 'steel' && (acid.only ? isReady(item) : !item.broken) ? item.id : [],
  )
  const rule = { name: 'Acid on metal', rounds: acid.rounds, ending: 'Acid melts the metal on {name}' }
  if (itemIds.length) afflict(game, character, { ...rule, onEnd: [{ kind: 'ruin', itemIds }] }, cause)
  else if (!acid.only) game.log?.(`${character.name} has no steel for the acid to melt`)
}

function ruin(game: CombatGame, character: Character, itemIds: string[]): void {
  const metal = character.items.filter(({ id, broken }) => itemIds.includes(id) && !broken)
  for (const { id } of metal) alterItem(character, id, { broken: true })
  if (!metal.length) return
  const names = listed(metal.map(({ name }) => name.toLowerCase()))
  game.log?.(`Acid melts ${character.name}’s ${names}`)
  notify(game, `Acid melts ${character.name}’s ${names}`)
}

/** A condition's timer has fallen due: it acts once more, or runs its course. */
export function conditionDue(game: CombatGame, due: { bodyId: string; conditionId: string }, ends: boolean): void {
  const body = findBody(game.state, due.bodyId)
  const condition = body?.conditions.find(({ id }) => id === due.conditionId)
  if (!body || !condition) return
  const cause = condition.cause ?? { name: condition.name }
  if (ends || !body.hp) removeConditions(game.state, body, ({ id }) => id === condition.id)
  if (ends && !condition.onEnd) game.log?.(`${nameOf(game.state, body)}: ${condition.name} ends`)
  if (ends && condition.light && lightingOf(game).dark)
    notifyOnce(game, `${condition.name} ends`, 'The party is in the dark.')
  else if (ends && cause.magic && game.state.fightId) notifyOnce(game, `${cause.name} wears off`)
  const effects = ends ? condition.onEnd : condition.eachRound
  // Nothing more can hurt the fallen, but acid still eats their gear, and death still comes.
  applyEffects(game, body, body.hp ? effects : effects?.filter(({ kind }) => kind === 'ruin' || kind === 'slay'), cause)
}
