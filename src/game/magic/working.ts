import { standingCharacter } from '../characters/party'
import { applyToAll } from '../combat/contests'
import { applyEffects } from '../combat/effects'
import { groupOfFoe, isFoe, nameOf, type Combatant } from '../combat/fight'
import { isWardedFrom } from '../combat/marvels'
import { conditionTimesLeft } from '../core/conditions'
import type { Cause, Effect, TestEffect } from '../core/effects'
import { notify, raise } from '../core/prompts'
import { listed } from '../core/text'
import { minutesIn } from '../core/time'
import { Refusal } from '../dice/refusal'
import { roll } from '../dice/roll'
import { modesAt } from '../library/magic/entries'
import type { Mode } from '../library/magic/schema'
import { portionsOf, takesTheDuration, type Portion } from './portions'
import type { MagicGame } from './spellbook'
import { summon } from './summons'
import { isOfKind, isSusceptible, isWithParty, levelOf, withinReach } from './targets'

/** A spell or a magic item at the moment that it takes effect. */
export interface Working {
  id: string
  /** As the players know it. */
  name: string
  spellLevel?: number
  caster: Combatant
  mode: Mode
  aimedAt: Combatant[]
}

const LONGEST = 1e9
const DOES_NOTHING: Mode = { targets: 'caster', effects: [] }

/** The first, unless one is named. */
export function modeOf(entry: { name: string; modes: Mode[] }, level: number, name?: string): Mode {
  const modes = modesAt(entry, level)
  const mode = name ? modes.find((each) => each.name === name) : (modes[0] ?? DOES_NOTHING)
  if (!mode) throw new Refusal(`${entry.name} cannot be used that way at level ${level}.`)
  return mode
}

function resists({ state }: MagicGame, body: Combatant, { id, spellLevel }: Working): boolean {
  if (isWardedFrom(body, id)) return true
  const abilities = isFoe(body) && spellLevel !== undefined ? groupOfFoe(state, body).creature.abilities : []
  return abilities.some((each) => each.kind === 'resistance' && each.to === 'spell' && each.takes === 'none')
}

function reached(game: MagicGame, working: Working): Combatant[] {
  const { mode, aimedAt, name } = working
  if (mode.targets === 'caster') return aimedAt
  const open = new Set(aimedAt.filter((body) => isSusceptible(game, body, mode) && !resists(game, body, working)))
  const proof = aimedAt.filter((body) => !open.has(body)).map((body) => nameOf(game.state, body))
  if (proof.length) {
    const text = `No effect on ${proof.length > 4 ? `${proof.length} of them` : listed(proof)}`
    game.log?.(text)
    if (!open.size) notify(game, name, `${text}.`)
  }
  const bodies = withinReach(game, [...open], mode)
  if (bodies.length < open.size) game.log?.(`${name} reaches ${bodies.length} of ${open.size}`)
  return bodies
}

/** A character tests once for all, against the most powerful. */
function byCharacter(game: MagicGame, working: Working, { bodies, full, lesser }: Portion, cause: Cause): void {
  const { test, onCritical } = working.mode
  const tested = test ? bodies.filter((body) => levelOf(game.state, body) >= (test.fromHd ?? 0)) : []
  applyToAll(
    game,
    bodies.filter((body) => !tested.includes(body)),
    full,
    cause,
  )
  if (!test || !tested.length) return
  const { attribute, advantageAgainst } = test
  const easy = advantageAgainst && tested.every((body) => isOfKind(game, body, advantageAgainst))
  const edge = easy ? 'advantage' : test.edge
  const effect: TestEffect = {
    kind: 'test',
    attribute,
    onPass: full,
    onFail: lesser,
    ...(working.spellLevel !== undefined && { as: 'spell' }),
    ...(edge && { edge }),
    ...(onCritical && { onCritical }),
  }
  raise(game, {
    kind: 'test',
    characterId: working.caster.id,
    test: effect,
    targetIds: tested.map(({ id }) => id),
    cause,
  })
}

/** Foes never test: each victim saves instead, once any counter-spell has failed. */
function byFoe(game: MagicGame, { mode, name, spellLevel = 0 }: Working, portion: Portion, cause: Cause): void {
  const { bodies, full, lesser } = portion
  if (mode.targets !== 'foes') return applyToAll(game, bodies, full, cause)
  const attribute = mode.test?.attribute ?? 'PSY'
  for (const body of bodies) {
    const saves = !mode.unerring && (mode.test ?? !isFoe(body))
    const suffered: Effect[] = saves
      ? [{ kind: 'save', attribute, against: name, magic: true, onFail: full, onPass: lesser }]
      : full
    const ward = body.conditions.find(({ counter }) => counter)
    const warder = ward && standingCharacter(game.state, ward.cause?.characterId ?? body.id)
    if (!warder) {
      applyEffects(game, body, suffered, cause)
      continue
    }
    const left = conditionTimesLeft(game.state).get(ward.id)
    const reflects = ward.counter === 'reflect'
    const turned: Effect = reflects
      ? { kind: 'backlash', effects: full }
      : {
          kind: 'condition',
          name: `Level ${spellLevel} spell in hand`,
          slot: spellLevel,
          ...(left !== undefined && { rounds: Math.max(1, left) }),
        }
    const to = reflects ? 'turn it back' : 'swallow it'
    const test: TestEffect = { kind: 'test', attribute: 'PSY', as: 'spell', to, onPass: [turned], onFail: suffered }
    raise(game, { kind: 'test', characterId: warder.id, test, targetIds: [body.id], cause })
  }
}

export function work(game: MagicGame, working: Working): void {
  const { state, dice } = game
  const { name, spellLevel, caster, mode, aimedAt } = working
  const { duration, summons } = mode
  const level = levelOf(state, caster)
  const cause: Cause = {
    name,
    magic: { casterLevel: level, ...(spellLevel !== undefined && { spellLevel }) },
    ...(isFoe(caster) ? { foeId: caster.id, hd: level } : { characterId: caster.id }),
  }
  const bodies = reached(game, working)
  const units = duration && roll(dice, duration.count) * (duration.perLevel ? level : 1)
  const rounds = duration && Math.min(LONGEST, Math.max(1, (units ?? 1) * minutesIn(duration.unit, state.houseRules)))
  const timed: Effect[] = rounds && !summons ? [{ kind: 'condition', name, rounds }] : []
  const resolve = isFoe(caster) ? byFoe : byCharacter

  // Aimed at someone who is in no fight, it is still tested and timed.
  if (!aimedAt.length) {
    const offstage = { ...working, mode: { ...DOES_NOTHING, ...(mode.test && { test: { ...mode.test, fromHd: 1 } }) } }
    return resolve(game, offstage, { bodies: [caster], full: timed, lesser: [] }, cause)
  }
  if (!mode.effects.some(takesTheDuration)) applyEffects(game, caster, timed, cause)
  for (const portion of portionsOf(mode, bodies, level, rounds)) resolve(game, working, portion, cause)
  if (!summons) return
  const { count, perLevel, ...summoned } = summons
  if (perLevel === 'hd') summoned.hd = Math.min(100, summoned.hd * level)
  const number = Math.max(1, roll(dice, count) * (perLevel === 'count' ? level : 1))
  summon(game, { summoned, count: number, rounds, ally: isWithParty(state, caster), cause })
}
