import { capitalised } from '#game/core/text'
import { isRollable } from '#game/dice/notation'
import type { Attack } from '#game/library/creature-schema'
import { countOf } from '#game/library/stats'
import { plainDashes } from '#game/workshop/ranges'

const LONGEST_READ = 300
const MOST_BLOWS = 100
const ATTACK = /^(?:(\d{1,3})(?: ?[x×] ?| |$))?(\p{L}[\p{L} '’-]{0,40})? ?(?:\(([^()]*)\))?\.?$/u

/** Reads `1d6+1`, `3`, or an old range such as `2-8`. */
function readDamage(text: string): string | undefined {
  const dice = /^\d{0,2}d\d{1,3}(?: ?[+-] ?\d{1,2}(?:d\d{1,3})?)?/i.exec(text)?.[0]?.replaceAll(' ', '').toLowerCase()
  if (dice) return isRollable(dice) ? dice.replace(/^1d/, 'd') : undefined
  const [, least, most] = /^(\d{1,2})(?:-(\d{1,3})\b|$|,| and\b)/.exec(text) ?? []
  if (!most) return least
  const [low, high] = [Number(least), Number(most)]
  if (!low || high <= low) return undefined
  return high % low ? `d${high - low + 1}+${low - 1}` : `${low > 1 ? low : ''}d${high / low}`
}

/** Splits at the separators that stand outside brackets, and keeps each with the part after it. */
function partsOf(text: string): { part: string; alternative: boolean }[] {
  const masked = text.replace(/\([^()]*\)/g, (bracket) => '_'.repeat(bracket.length))
  let start = 0
  let alternative = false
  return [...masked.matchAll(/[,;/]| \+ | and | or |$/g)].flatMap(({ 0: separator, index }) => {
    const part = { part: text.slice(start, index).trim(), alternative }
    start = index + separator.length
    alternative = separator === ' or '
    return part.part ? [part] : []
  })
}

const tidy = (text: string): string =>
  plainDashes(text.slice(0, LONGEST_READ))
    .replace(/[*[\]]/g, '')
    .replace(/\s+/g, ' ')
    .trim()

function readAttack(part: string, alternative: boolean): Attack | undefined {
  const [whole, blows = '1', words = '', bracket] = ATTACK.exec(part) ?? []
  const count = Number(blows)
  if (!whole || count < 1 || count > MOST_BLOWS) return undefined
  const name = capitalised(count > 1 ? words.trim().replace(/(?<=[^s])s$/, '') : words.trim()) || 'Attack'
  const damage = readDamage(bracket ?? '')
  return { name, ...(count > 1 && { count }), ...(damage && { damage }), ...(alternative && { alternative }) }
}

/** From `2 claws, 1 bite` with `1d4 claw, 1d6 bite`, or from `2 × claw (1d4)`. Unread damage stays by HD. */
export function readAttacks(attacksText: string, damageText: string): Attack[] {
  const attacks = partsOf(tidy(attacksText)).flatMap(({ part, alternative }) => readAttack(part, alternative) ?? [])
  const damages = partsOf(tidy(damageText)).flatMap(({ part }) => readDamage(part) ?? [])
  if (!attacks.length) attacks.push(...(damages.length ? [{ name: 'Attack' }] : []))
  const blows = attacks.reduce((sum, attack) => sum + countOf(attack, 1), 0)
  const [only] = attacks
  // `3` with `1-3/1-3/1-6` is three blows of which one differs.
  if (only && attacks.length === 1 && damages.length === blows && new Set(damages).size > 1)
    return damages.map((damage) => ({ name: only.name, damage }))
  let blow = 0
  return attacks.map((attack, index) => {
    const damage = attack.damage ?? damages[damages.length === blows ? blow : index]
    blow += countOf(attack, 1)
    return { ...attack, ...(damage && { damage }) }
  })
}

/** The attacks with which a description opens, as `2 claws (1d3) + 1 bite (1d4) + …`. */
export function leadingAttacks(text: string): Attack[] {
  const attacks: Attack[] = []
  for (const { part, alternative } of partsOf(tidy(text))) {
    const attack = readAttack(part, alternative)
    if (!attack?.damage || attack.name.split(' ').length > 2) break
    attacks.push(attack)
  }
  return attacks
}
