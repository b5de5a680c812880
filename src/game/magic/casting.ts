import { characterOf, standingCharacter, standingParty } from '../characters/party'
import type { Character } from '../characters/schema'
import { useItem } from '../characters/supplies'
import { bodiesLeft } from '../combat/contests'
import { hurt } from '../combat/damage'
import { bodyOf, findBody, isFoe, nameOf } from '../combat/fight'
import { strikeOff } from '../combat/onslaught'
import { endConditionsOn } from '../core/conditions'
import type { Casting } from '../core/effect-schema'
import { removeWhere } from '../core/play'
import { notify, raise, type PromptTable } from '../core/prompts'
import { describeSpan, minutesIn, TURN } from '../core/time'
import { renewalOf, startTimer } from '../core/timers'
import { Refusal } from '../dice/refusal'
import { roll } from '../dice/roll'
import { modesAt } from '../library/magic/entries'
import type { Spell } from '../library/magic/schema'
import { askToKeep } from './memory'
import { handOverMetal, metalOn } from './metal'
import { bagOf, highestSpell, scrollOf, sourcesOf, type MagicGame, type MagicView } from './spellbook'
import { aim, levelOf } from './targets'
import { modeOf, work } from './working'

const BACKLASH = '3d6'

const needsBag = ({ type }: Spell, source: Casting['source']): boolean =>
  source === 'book' || (source === 'memory' && type !== 'psychic')

/** Why a character cannot cast a spell from there just now, if they cannot. */
export function objectionTo(
  view: MagicView,
  character: Character,
  spell: Spell,
  source: Casting['source'] | undefined,
): string | undefined {
  if (source === 'free') return undefined
  const { name } = character
  if (!source || !sourcesOf(view.state, character, spell.id).includes(source))
    return source === 'memory' ? `${name} has not memorised ${spell.name}.` : `${name} has no copy of ${spell.name}.`
  if (spell.inscribes) return `${spell.name} is cast by writing a scroll, from the spellbook on ${name}’s sheet.`
  if (spell.level > highestSpell(view.book, character)) return `${name} cannot work a spell of level ${spell.level}.`
  if (needsBag(spell, source) && !bagOf(character)) return `${name} needs a sorcerer’s bag with something left in it.`
  const waiting = spell.weekly && renewalOf(view.state, `${character.id} ${spell.id}`)
  return waiting
    ? `${name} can cast ${spell.name} again in ${describeSpan(waiting.dueAt - view.state.clock)}.`
    : undefined
}

function payFor(game: MagicGame, character: Character, spell: Spell, source: Casting['source']): void {
  const bag = needsBag(spell, source) && bagOf(character)
  if (bag) useItem(game, { character, item: bag })
  const scroll = source === 'scroll' && scrollOf(character, spell.id)
  if (scroll && !--scroll.quantity) removeWhere(character.items, ({ id }) => id === scroll.id)
  if (source === 'memory') askToKeep(game, character, spell)
  const today = game.state.spellbooks[character.id]?.castToday
  if (today && !today.includes(spell.id)) today.push(spell.id)
  if (spell.weekly)
    startTimer(game, minutesIn('week', game.state.houseRules), {
      label: `${character.name} can cast ${spell.name} again`,
      event: { kind: 'renewal', key: `${character.id} ${spell.id}` },
    })
}

/** The spell takes effect. It never refuses, since a reading ends on the clock, and much can change in a Turn. */
export function finishCasting(game: MagicGame, { casterId, spellId, source, targets, mode: wanted }: Casting): void {
  const { state } = game
  const caster = findBody(state, casterId)
  const spell = game.book.spells[spellId] ?? game.library.own.spells[spellId]
  if (!caster || !spell) return
  const level = levelOf(state, caster)
  const objection = !caster.hp ? 'The caster is down.' : !isFoe(caster) && objectionTo(game, caster, spell, source)
  if (objection || (wanted && !modesAt(spell, level).some(({ name }) => name === wanted)))
    return notify(game, `${spell.name} comes to nothing`, objection || '')
  const mode = modeOf(spell, level, wanted)
  game.log?.(`${nameOf(state, caster)} casts ${spell.name}${mode.name ? ` (${mode.name})` : ''}`)
  if (!mode.free) endConditionsOn(state, caster, 'cast')
  if (mode.targets === 'foes') endConditionsOn(state, caster, 'attack')
  if (isFoe(caster)) strikeOff(state, caster.id)
  work(game, {
    id: spell.id,
    name: spell.name,
    spellLevel: spell.level,
    caster,
    mode,
    aimedAt: bodiesLeft(state, targets),
  })
  if (!isFoe(caster) && source !== 'free') payFor(game, caster, spell, source)
}

export function cast(game: MagicGame, wish: Omit<Casting, 'source'> & Partial<Pick<Casting, 'source'>>): void {
  const { state } = game
  const caster = bodyOf(state, wish.casterId)
  const spell = game.library.spell(wish.spellId)
  const mode = modeOf(spell, levelOf(state, caster), wish.mode)
  if (!caster.hp) throw new Refusal(`${nameOf(state, caster)} is down.`)
  const source = isFoe(caster) || mode.free ? 'free' : (wish.source ?? sourcesOf(state, caster, spell.id)[0] ?? 'book')
  const objection = !isFoe(caster) && objectionTo(game, caster, spell, source)
  if (objection) throw new Refusal(objection)
  const targets = aim(game, caster, mode, wish.targets, spell.name).map(({ id }) => id)
  const casting: Casting = { ...wish, source, targets }

  if (isFoe(caster) || source === 'free') return finishCasting(game, casting)
  if (metalOn(caster)) return raise(game, { kind: 'metal', casting })
  if (source === 'memory') return finishCasting(game, casting)
  game.log?.(`${caster.name} begins to read ${spell.name}, which takes a Turn`)
  startTimer(game, TURN, { label: `${caster.name} casts ${spell.name}`, event: { kind: 'spell-cast', casting } })
  if (!state.fightId) game.emit({ kind: 'time-passes', minutes: TURN, activity: 'wait' })
}

export const metalPrompts: PromptTable<MagicView, MagicGame, 'metal'> = {
  metal: {
    stands({ state }, { casting }) {
      const caster = standingCharacter(state, casting.casterId)
      return caster && metalOn(caster)
    },
    describe({ state }, { casting }) {
      const caster = characterOf(state, casting.casterId)
      const friends = standingParty(state).filter(({ id }) => id !== caster.id)
      return {
        title: `${caster.name} is carrying metal`,
        detail: `With ${metalOn(caster)}, the spell fails and burns its caster for ${BACKLASH}.`,
        choices: [
          { id: 'stop', label: 'Do not cast' },
          ...friends.map(({ id, name }) => ({ id, label: `Hand it to ${name}, and cast` })),
          { id: 'anyway', label: `Cast anyway: ${BACKLASH}` },
        ],
      }
    },
    answer(game, { casting }, { choice = 'stop' }) {
      const caster = characterOf(game.state, casting.casterId)
      if (choice === 'stop') return
      if (choice === 'anyway')
        return void hurt(
          game,
          caster,
          { amount: roll(game.dice, BACKLASH), ignoresArmour: true },
          'Magic through metal',
        )
      handOverMetal(game, caster, characterOf(game.state, choice))
      cast(game, casting)
    },
  },
}
