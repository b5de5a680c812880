import { alterItem } from '../characters/belongings'
import { seatOnReturn } from '../characters/seats'
import { removeConditions } from '../core/conditions'
import type { Cause, Effect } from '../core/effects'
import { unset } from '../core/memo'
import { removeWhere } from '../core/play'
import { notify } from '../core/prompts'
import { listed, plural } from '../core/text'
import { DAY } from '../core/time'
import { itemName, readyWeapon, wornArmour } from '../items/items'
import { heal, layToRest, release, setHp } from './damage'
import { isFoe, nameOf, type Combatant, type CombatGame } from './fight'
import { die } from './out-of-action'

// The effects that only magic has.

type EffectOf<Kind extends Effect['kind']> = Extract<Effect, { kind: Kind }>

export const isWardedFrom = (body: Combatant, id: string): boolean =>
  [...body.conditions, ...(isFoe(body) ? [] : body.items)].some(({ wards }) => wards?.includes(id))

export function cure(game: CombatGame, body: Combatant, { conditions, saves = [] }: EffectOf<'cure'>): void {
  const { state } = game
  const cured = body.conditions.filter(({ name }) => conditions.includes(name)).map(({ name }) => name)
  removeConditions(state, body, ({ name }) => cured.includes(name))
  removeWhere(state.prompts, (each) => {
    const spared = each.kind === 'save' && each.bodyId === body.id && saves.includes(each.save.against)
    return spared && cured.push(each.save.against) > 0
  })
  if (cured.length) game.log?.(`${nameOf(state, body)} is rid of: ${listed(cured)}`)
}

export function restore(game: CombatGame, body: Combatant): void {
  if (!isFoe(body) && body.dead) return
  heal(game, body, body.maxHp - body.hp)
  if (!isFoe(body)) body.drained = {}
}

export function dispel(game: CombatGame, body: Combatant, { name, magic }: Cause): void {
  const below = magic?.casterLevel ?? Infinity
  const spell = body.conditions.findLast(({ cause }) => (cause?.magic?.spellLevel ?? Infinity) < below)
  const who = nameOf(game.state, body)
  if (!spell) return notify(game, name, `No spell on ${who} is weak enough to lift.`)
  game.log?.(`${who}: ${spell.name} is lifted`)
  removeConditions(game.state, body, ({ id }) => id === spell.id)
  if (spell.onEnd?.some(({ kind }) => kind === 'vanish')) vanish(game, body)
}

export function revive(game: CombatGame, body: Combatant, withinDays: number): void {
  const { state } = game
  if (body.hp && (isFoe(body) || !body.dead)) return
  const name = nameOf(state, body)
  if (state.clock - (body.diedAt ?? state.clock) > withinDays * DAY)
    return notify(game, `${name} stays dead`, `It has been more than ${plural(withinDays, 'day')}.`)
  if (!isFoe(body) && body.dead) {
    if (!body.retired) body.seat = seatOnReturn(state, body)
    delete body.dead
    delete body.lastBlow
  }
  delete body.diedAt
  setHp(game, body, 1)
  game.log?.(`${name} lives again, with 1 HP`)
}

export function slay(game: CombatGame, body: Combatant, cause: Cause): void {
  if (isFoe(body)) {
    game.log?.(`${nameOf(game.state, body)} is destroyed (${cause.name})`)
    layToRest(game.state, body)
  } else if (!body.dead) {
    unset(game.state, body, 'lastBlow')
    die(game, body, `is dead (${cause.name})`)
    notify(game, `${body.name} is dead`, cause.name)
  }
  setHp(game, body, 0)
}

export function vanish(game: CombatGame, body: Combatant): void {
  if (!isFoe(body)) return
  game.log?.(`${nameOf(game.state, body)} is gone`)
  body.fled = true
  release(game.state, body)
}

export function enchant(game: CombatGame, body: Combatant, { what, bonus, upTo }: EffectOf<'enchant'>): void {
  const items = isFoe(body) ? [] : body.items
  const inUse = what === 'armour' ? [wornArmour(items)] : [readyWeapon(items, false), readyWeapon(items, true)]
  const item = inUse.find((each) => each?.material === 'steel')
  const name = nameOf(game.state, body)
  if (!item || isFoe(body)) return notify(game, 'Nothing to enchant', `${name} has no steel ${what} in use.`)
  const before = item.bonus ?? 0
  const enchanted = { bonus: Math.max(before, Math.min(upTo, before + bonus)) }
  game.log?.(`${name} now has: ${itemName({ ...item, ...enchanted })}`)
  alterItem(body, item.id, enchanted)
}
