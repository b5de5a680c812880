import type { Combatant } from '../combat/fight'
import type { Effect } from '../core/effects'
import { parseNotation } from '../dice/notation'
import type { Mode } from '../library/magic/schema'

/** What a working does to some of its targets, with every number settled but the dice. */
export interface Portion {
  bodies: Combatant[]
  full: Effect[]
  /** When the caster's test fails, or the victim's save succeeds. */
  lesser: Effect[]
}

export const takesTheDuration = (effect: Effect): boolean => effect.kind === 'condition' && !effect.rounds

/** `2d6+1` three times over is `6d6+3`. */
function multiplied(dice: string, times: number): string {
  const product = dice.replace(/(\d*)d(\d+|%)|[x×*] ?\d+|\d+/g, (whole, count: string, sides?: string) =>
    sides ? `${Number(count || 1) * times}d${sides}` : /^\d/.test(whole) ? `${Number(whole) * times}` : whole,
  )
  // Too many dice are refused now, before a prompt can hold them.
  parseNotation(product)
  return product
}

function shaped(effects: Effect[], rounds: number | undefined, times: number, half = false): Effect[] {
  return effects.map((effect) => {
    if (effect.kind === 'damage') return { ...effect, dice: multiplied(effect.dice, times), ...(half && { half }) }
    if (effect.kind !== 'condition' || !rounds || !takesTheDuration(effect)) return effect
    return { ...effect, rounds: half ? Math.ceil(rounds / 2) : rounds }
  })
}

export function portionsOf(mode: Mode, bodies: Combatant[], level: number, rounds?: number): Portion[] {
  const { effects, onFail = [], halfOnFail, splash, scaling } = mode
  const rolls = scaling ? Math.max(1, Math[scaling.roundUp ? 'ceil' : 'floor'](level / scaling.everyLevels)) : 1
  const portion = (some: Combatant[], what: Effect[], times: number): Portion => ({
    bodies: some,
    full: shaped(what, rounds, times),
    lesser: shaped(halfOnFail ? what : onFail, rounds, times, halfOnFail),
  })
  if (scaling?.shared)
    return bodies
      .slice(0, rolls)
      .map((body, index, struck) => portion([body], effects, Math.ceil((rolls - index) / struck.length)))
  if (!splash) return [portion(bodies, effects, rolls)]
  return [portion(bodies.slice(0, 1), effects, rolls), portion(bodies.slice(1), splash, rolls)]
}
