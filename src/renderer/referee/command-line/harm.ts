import { describeLoss, lossFrom } from '#game/combat/damage'
import { isFoe, nameOf, type Combatant } from '#game/combat/fight'
import type { CombatState } from '#game/combat/schema'
import { presumedStriker } from '#game/combat/strikes'
import { HARMS, type Harm } from '#game/core/terms'
import { fold } from '#game/core/text'
import { isNotation } from '#game/dice/notation'
import type { Reader } from './intent'
import { findTargets, idsOf, namesOf, wordsOf } from './targets'

const MANNERS = [...HARMS, 'plain', 'direct'] as const
const HARM = /^(.+?)(?:\s+(?:(\+)|-?)|(?<=[a-z*])(\+?)(?=\d+(?:[!\s]|$)))(\d+|\d*d\d\S*?)(!?)((?:\s+\p{L}+)*)$/u

interface Manner {
  critical: boolean
  harms?: Harm[]
  ignoresArmour: boolean
}

function previewDamage(state: CombatState, bodies: Combatant[], amount: number | string, manner: Manner): string {
  const [only, ...others] = bodies
  if (!only || others.length || typeof amount === 'string')
    return `${namesOf(state, bodies)} take${others.length ? '' : 's'} ${amount}${manner.critical ? ', doubled' : ''}`
  const harms = presumedStriker(state, only, manner.harms)?.harms ?? manner.harms
  const loss = lossFrom(state, only, { ...manner, amount, harms })
  return `${nameOf(state, only)} takes ${loss.amount}: ${describeLoss(only, loss)}`
}

/** `b8`, `b c f 8`, `3 +4`, `a-f 2d6 fire`, `b8!`. */
export const readHarm: Reader = (text, { view: { state }, run }) => {
  const [, who, spacedPlus, joinedPlus, typed, bang, after = ''] = HARM.exec(text) ?? []
  if (!who || !typed || !isNotation(typed)) return []
  const manners = wordsOf(after).map((word) => MANNERS.find((manner) => manner.startsWith(fold(word))))
  const bodies = findTargets(state, wordsOf(who))
  if (!bodies || manners.includes(undefined)) return []

  const targets = idsOf(bodies)
  const amount = /^\d+$/.test(typed) ? Number(typed) : typed
  if (spacedPlus || joinedPlus) {
    const [{ hp, maxHp }] = bodies as [Combatant]
    const result =
      targets.length === 1 && typeof amount === 'number' ? `: HP ${hp} → ${Math.min(maxHp, hp + amount)}` : ''
    const preview = `${namesOf(state, bodies)} heal${targets.length > 1 ? '' : 's'} ${amount}${result}`
    return [{ preview, targets, run: () => run('body.heal', { targets, amount }) }]
  }
  const harms = HARMS.filter((harm) => manners.includes(harm))
  const manner = {
    critical: !!bang,
    ignoresArmour: manners.includes('direct'),
    ...((harms.length || manners.includes('plain')) && { harms }),
  }
  const preview = previewDamage(state, bodies, amount, manner)
  return [{ preview, targets, run: () => run('body.hurt', { targets, amount, ...manner }) }]
}

/** `b>1`, `b>1 6`, `b>1!`, `b>1?`, `1>b c`. */
export const readAttack: Reader = (text, { view: { state }, run }) => {
  const [, from, rest] = /^(\w+)\s*>\s*(.*)$/.exec(text) ?? []
  const [attacker] = (from && findTargets(state, [from])) || []
  if (!attacker || rest === undefined) return []
  const name = nameOf(state, attacker)
  if (!isFoe(attacker)) {
    const foes = findTargets(state, wordsOf(rest))
    if (!foes?.every(isFoe)) return [{ preview: `${name} attacks: which letters?` }]
    const targets = idsOf(foes)
    const preview = `Roll ${name}’s attack on ${namesOf(state, foes)}`
    return [{ preview, targets, run: () => run('character.attack', { id: attacker.id, targets }) }]
  }
  const [, to = '', typed, mark] = /^(\w+)(?:\s+(\d+))?\s*([!?]?)$/.exec(rest) ?? []
  const [target] = findTargets(state, [to]) ?? []
  if (!target) return [{ preview: `${name} hits: which seat?` }]
  const outcome = mark === '!' ? 'critical' : mark ? 'roll' : 'hit'
  const verb = { hit: 'hits', critical: 'critically hits', roll: 'attacks' }[outcome]
  const damage = typed && outcome !== 'roll' ? Number(typed) : undefined
  const amount = damage === undefined ? `: roll ${outcome === 'roll' ? 'defence and ' : ''}damage` : ` for ${damage}`
  return [
    {
      preview: `${name} ${verb} ${nameOf(state, target)}${amount}`,
      targets: [attacker.id, target.id],
      run: () => run('foe.attack', { foeId: attacker.id, targetId: target.id, outcome, damage }),
    },
  ]
}
