import { giveGear } from '../characters/belongings'
import { featureOf, featuresOf } from '../characters/party'
import type { Character } from '../characters/schema'
import type { Reason } from '../characters/tests'
import type { Contest } from '../combat/contests'
import { applyEffects } from '../combat/effects'
import { bodyOf, currentFight, enemiesStanding, standingIn, type Combatant } from '../combat/fight'
import type { Effect } from '../core/effects'
import { removeWhere } from '../core/play'
import { DAWN, DAY, describeSpan, HOUR, nextAfter } from '../core/time'
import { cancelTimers, renewalOf, startTimer } from '../core/timers'
import { Refusal } from '../dice/refusal'
import type { Use } from '../library/people-schema'
import type { Book } from '../library/schema'
import type { MagicState } from './schema'
import type { MagicGame } from './spellbook'

/** An ability that a player calls on, with the item that it comes from, if any. */
export type Usable = Use & { itemId?: string }

export function usesOf(book: Book, character: Character): Usable[] {
  const uses = new Map<string, Usable>()
  for (const feature of featuresOf(book, character)) if (feature.kind === 'use') uses.set(feature.name, feature)
  for (const { id, gearId = '', quantity } of character.items) {
    const charm = book.charms[gearId]
    if (charm && quantity) uses.set(charm.name, { ...charm, itemId: id })
  }
  return [...uses.values()]
}

const keyOf = (character: Character, use: Usable): string => `${use.itemId ?? character.id} ${use.name}`

/** When it returns, if it is spent. */
export function returnOf(state: MagicState, character: Character, use: Usable): string | undefined {
  const key = keyOf(character, use)
  if (state.spentTonight.includes(key)) return 'next game night'
  const timer = renewalOf(state, key)
  return timer && (use.per === 'day' ? 'at dawn' : `in ${describeSpan(timer.dueAt - state.clock)}`)
}

export function renew(state: MagicState, character: Character, use: Usable): void {
  const key = keyOf(character, use)
  removeWhere(state.spentTonight, (each) => each === key)
  cancelTimers(state, (event) => event.kind === 'renewal' && event.key === key)
}

export function renewForTheNight(state: Pick<MagicState, 'spentTonight'>): void {
  if (state.spentTonight.length) state.spentTonight = []
}

function spend(game: MagicGame, character: Character, use: Usable): void {
  const { clock, spentTonight } = game.state
  const key = keyOf(character, use)
  const item = character.items.find(({ id }) => id === use.itemId)
  if (use.per === 'session') spentTonight.push(key)
  else if (use.per === 'once' && item && !--item.quantity) removeWhere(character.items, ({ id }) => id === item.id)
  else if (use.per === 'hour' || use.per === 'day')
    startTimer(game, use.per === 'hour' ? HOUR : nextAfter(clock, DAY, DAWN) - clock, {
      label: `${character.name}: ${use.name} returns`,
      event: { kind: 'renewal', key },
    })
}

function foeFor({ state }: MagicGame, use: Usable, targetId?: string): Combatant {
  if (targetId) return bodyOf(state, targetId)
  const fight = currentFight(state)
  const [foe, another] = fight ? enemiesStanding(state, fight).flatMap((group) => standingIn(state, group)) : []
  if (!foe || another) throw new Refusal(`Choose a foe for ${use.name}.`)
  return foe
}

export function useAbility(game: MagicGame, character: Character, use: Usable, targetId?: string): void {
  if (!character.hp) throw new Refusal(`${character.name} is down.`)
  const returns = returnOf(game.state, character, use)
  if (returns) throw new Refusal(`${use.name} returns ${returns}.`)
  const target = use.atFoe ? foeFor(game, use, targetId) : character
  game.log?.(`${character.name} uses ${use.name}`)
  applyEffects(game, target, use.effects, { name: use.name, characterId: character.id })
  if (use.gives) giveGear(game, character, use.gives)
  spend(game, character, use)
}

/** Edges that depend on what is being tried, so the referee says whether each applies. */
export function knacksOf(book: Book, character: Character): (Reason & { when: string })[] {
  const clan = book.clans[character.clan?.id ?? '']
  const skilled = (why: string, when: string) => ({ edge: 'advantage' as const, why, when })
  return [
    ...featuresOf(book, character).flatMap((each) =>
      each.kind === 'knack' ? { edge: each.edge, why: each.name, when: each.when } : [],
    ),
    ...character.specialties.map((field) => skilled(field, 'academic specialty')),
    ...(clan ? [skilled('Clan business', clan.business)] : []),
  ]
}

/** First the god's attention, then the plea. */
export function interventionFor(book: Book, character: Character): Contest {
  const bonus = Number(!!book.deities[character.deity ?? '']?.cohortOf) + Number(!!featureOf(book, character, 'devout'))
  const say = (text: string): Effect[] => [{ kind: 'remind', text }]
  const onFumble = say('A natural 20: {name} has offended the god, and retribution may follow.')
  const plea: Effect = {
    kind: 'test',
    attribute: 'CHA',
    to: 'win the god’s help',
    onPass: say('The god comes to {name}’s aid.'),
    onFumble,
  }
  return {
    characterId: character.id,
    targetIds: [character.id],
    cause: { name: 'Divine Intervention', characterId: character.id },
    test: {
      kind: 'test',
      attribute: 'PSY',
      as: 'intervention',
      to: 'be heard',
      edge: 'disadvantage',
      bonus,
      onPass: [plea],
      onFumble,
    },
  }
}
