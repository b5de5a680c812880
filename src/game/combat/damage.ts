import { owesArmourRoll, rollArmour } from '../characters/equipment'
import { bySeats } from '../characters/party'
import { endConditionsOn, hasConditions, removeConditions } from '../core/conditions'
import { unset } from '../core/memo'
import { firstTime } from '../core/play'
import { notify } from '../core/prompts'
import { HARM_NAMES, type Harm } from '../core/terms'
import { cancelTimers, startTimer } from '../core/timers'
import { Refusal } from '../dice/refusal'
import { abilityOf } from '../library/stats'
import { groupOfFoe, isFoe, nameOf, recount, type Combatant, type CombatGame } from './fight'
import { flinch } from './nerve'
import type { CombatState, Foe } from './schema'

export interface Hit {
  amount: number
  critical?: boolean
  harms?: readonly Harm[]
  ignoresArmour?: boolean
}

export interface Loss {
  /** After a critical and resistance. */
  amount: number
  armour: number
  hp: number
  resisted?: string
}

/** Doubles, then resists, then spends armour, then HP. Changes nothing, so it also serves as a preview. */
export function lossFrom(state: CombatState, body: Combatant, hit: Hit): Loss {
  let amount = hit.critical ? hit.amount * 2 : hit.amount
  let resisted: string | undefined
  if (hit.harms && isFoe(body))
    for (const ability of groupOfFoe(state, body).creature.abilities) {
      if (ability.kind !== 'resistance' || !hit.harms.includes(ability.to) || !amount) continue
      amount = { none: 0, half: Math.max(1, Math.floor(amount / 2)), double: amount * 2 }[ability.takes]
      resisted = `${ability.takes === 'none' ? 'immune to' : `${ability.takes} from`} ${HARM_NAMES[ability.to]}`
    }
  for (const { immune = [] } of body.conditions)
    for (const harm of immune)
      if (hit.harms?.includes(harm)) return { amount: 0, armour: 0, hp: 0, resisted: `immune to ${HARM_NAMES[harm]}` }
  const armour = hit.ignoresArmour ? 0 : Math.min(body.armour, amount)
  return { amount, armour, hp: Math.min(body.hp, amount - armour), resisted }
}

/** As `armour 3 → 0, HP 10 → 7`, for a loss not yet taken. */
export function describeLoss(body: Combatant, { armour, hp, resisted }: Loss): string {
  const parts = [
    resisted,
    armour && `armour ${body.armour} → ${body.armour - armour}`,
    hp && `HP ${body.hp} → ${body.hp - hp}`,
  ]
  return parts.filter(Boolean).join(', ') || 'no harm'
}

/** `by` names whoever dealt it, for the log. */
export function hurt(game: CombatGame, body: Combatant, hit: Hit, by?: Combatant | string): Loss {
  const { state } = game
  if (!isFoe(body) && !hit.ignoresArmour && owesArmourRoll(game.book, body)) {
    rollArmour(game, body)
    game.log?.(`${body.name}’s armour: ${body.armour}`)
  }
  const loss = lossFrom(state, body, hit)
  const falls = loss.hp > 0 && loss.hp === body.hp
  if (game.log) {
    const dealer = typeof by === 'object' ? nameOf(state, by) : by
    const name = nameOf(state, body)
    const event = dealer ? `${dealer} ${falls ? 'fells' : 'hits'} ${name}` : `${name} ${falls ? 'falls' : 'is hit'}`
    game.log(`${event}: ${loss.amount}${hit.critical ? ', critical' : ''} (${describeLoss(body, loss)})`)
  }
  body.armour -= loss.armour
  if (loss.amount) endConditionsOn(state, body, 'harm')
  if (!isFoe(body) && body.hp) unset(state, body, 'lastBlow')
  if (isFoe(body) && hit.harms?.includes('fire') && body.hp === loss.hp) burn(game, body)
  setHp(game, body, body.hp - loss.hp)
  if (isFoe(body) && body.hp > 0) flinch(game, body, loss, hit.harms)
  return loss
}

export function heal(game: CombatGame, body: Combatant, amount: number): void {
  if (!isFoe(body) && body.dead) throw new Refusal(`${body.name} is dead.`)
  const hp = Math.min(body.maxHp, body.hp + amount)
  game.log?.(`${nameOf(game.state, body)} heals ${amount} (HP ${body.hp} → ${hp})`)
  setHp(game, body, hp)
}

/** Every change of HP in a fight comes through here, so that falling and getting up have their consequences. */
export function setHp(game: CombatGame, body: Combatant, hp: number): void {
  const before = body.hp
  body.hp = hp
  if (!isFoe(body)) return
  if (before > 0 && hp === 0) foeFalls(game, body)
  else if (before === 0 && hp > 0) {
    unset(game.state, body, 'lostEarlier')
    unset(game.state, body, 'laidToRest')
    cancelRising(game.state, body)
    recount(groupOfFoe(game.state, body))
  }
}

const cancelRising = (state: CombatState, foe: Foe): void =>
  cancelTimers(state, (event) => event.kind === 'foe-rises' && event.foeId === foe.id)

export function layToRest(state: CombatState, foe: Foe): void {
  foe.laidToRest = true
  cancelRising(state, foe)
}

function burn({ state }: CombatGame, foe: Foe): void {
  if (abilityOf(groupOfFoe(state, foe).creature, 'regeneration')?.fire) layToRest(state, foe)
}

/** A foe is out of the fight: it frees whoever it held, and what ailed it ends. */
export function release(state: CombatState, foe: Foe): void {
  recount(groupOfFoe(state, foe))
  removeConditions(state, foe, () => true)
  for (const character of bySeats(state, hasConditions))
    removeConditions(state, character, ({ held, cause }) => !!held && cause?.foeId === foe.id)
}

function foeFalls(game: CombatGame, foe: Foe): void {
  const group = groupOfFoe(game.state, foe)
  const { name, abilities } = group.creature
  release(game.state, foe)
  for (const ability of abilities) {
    if (ability.kind === 'regeneration' && !foe.laidToRest)
      startTimer(game, ability.rounds, { label: `${name} rising`, event: { kind: 'foe-rises', foeId: foe.id } })
    if (ability.kind === 'reminder' && ability.when === 'felled' && firstTime(group, ability.name))
      notify(game, `${name}: ${ability.name}`, ability.text, group.fightId)
  }
}
