import { entriesWhere } from '../core/play'
import { choices, raise, type PromptTable } from '../core/prompts'
import { ATTRIBUTES, type Attribute } from '../core/terms'
import { listed } from '../core/text'
import { DAWN, DAY, HOUR, nextAfter } from '../core/time'
import { timersOf } from '../core/timers'
import { armourDieFor } from './equipment'
import { characterOf, hitDieOf, party, standingCharacter, standingParty, type PartyGame, type PartyView } from './party'
import type { Character } from './schema'

/** A night is six hours' sleep and one of study. */
export const REST_MINUTES = { rest: HOUR, sleep: 7 * HOUR }
export type Rest = keyof typeof REST_MINUTES

const worstDrain = ({ drained }: Character): Attribute | undefined =>
  ATTRIBUTES.filter((attribute) => drained[attribute]).sort((a, b) => (drained[b] ?? 0) - (drained[a] ?? 0))[0]

const needsHealing = (character: Character): boolean => character.hp < character.maxHp || !!worstDrain(character)

const refills = ({ state }: PartyView, rest: Rest): boolean =>
  rest === 'sleep' && state.houseRules.healing === 'overnight'

/** What a rest begun now would give back to one character. */
export function previewRest(view: PartyView, character: Character, rest: Rest): string[] {
  const { state, book } = view
  const until = state.clock + REST_MINUTES[rest]
  const passesDawn = nextAfter(state.clock, DAY, DAWN) <= until
  const returns: string[] = []
  const die = armourDieFor(book, { ...character, armourWear: 0 })
  if (die && (character.armourRolled || character.armourWear)) returns.push(`armour d${die}`)
  const missing = character.maxHp - character.hp
  const mayHeal = character.hp > 0 && (passesDawn || !character.healedToday)
  if (missing && character.hp > 0 && refills(view, rest)) returns.push(`all ${missing} HP`)
  else if (missing && mayHeal) returns.push(`d${hitDieOf(book, character)} HP of ${missing} lost`)
  if (mayHeal && worstDrain(character)) returns.push(`1 ${worstDrain(character)}`)
  if (passesDawn && character.luckSpent) returns.push('Luck')
  for (const { event, dueAt, label } of timersOf(state))
    if (event.kind === 'condition-ends' && event.bodyId === character.id && dueAt <= until)
      returns.push(label.replace(`${character.name}: `, ''))
  return returns
}

export function finishRest(game: PartyGame, rest: Rest): void {
  game.log?.(rest === 'sleep' ? 'The party has slept' : 'The party has rested for an hour')
  for (const character of party(game.state)) {
    character.armour = 0
    delete character.armourRolled
    delete character.armourWear
    delete character.lastBlow
  }
  for (const character of standingParty(game.state)) {
    if (refills(game, rest)) character.hp = character.maxHp
    const asked = game.state.prompts.some((each) => each.kind === 'hit-die' && each.characterId === character.id)
    if (!asked && !character.healedToday && needsHealing(character))
      raise(game, { kind: 'hit-die', characterId: character.id })
  }
}

export function renewAtDawn(game: PartyGame): void {
  const renewed = entriesWhere(game.state.characters, (each) => each.luckSpent || each.healedToday)
  for (const character of renewed) {
    delete character.luckSpent
    delete character.healedToday
  }
  if (renewed.length) game.log?.(`Dawn: Luck and daily healing return to ${listed(renewed.map(({ name }) => name))}`)
}

export const restPrompts: PromptTable<PartyView, PartyGame, 'hit-die'> = {
  'hit-die': {
    stands: ({ state }, { characterId }) => {
      const character = standingCharacter(state, characterId)
      return character && !character.healedToday && needsHealing(character)
    },
    describe({ state, book }, { characterId }) {
      const character = characterOf(state, characterId)
      return {
        title: `${character.name} may take today’s Hit Die`,
        detail: `HP ${character.hp} of ${character.maxHp}`,
        choices: choices({ later: 'Not now' }),
        dice: `d${hitDieOf(book, character)}`,
      }
    },
    answer(game, { characterId }, { choice, numbers }) {
      if (choice) return
      const character = characterOf(game.state, characterId)
      const before = character.hp
      character.hp = Math.min(character.maxHp, before + game.dice(hitDieOf(game.book, character), numbers?.[0]))
      character.healedToday = true
      const attribute = worstDrain(character)
      if (attribute) character.drained[attribute] = (character.drained[attribute] ?? 1) - 1
      game.log?.(`${character.name} heals: HP ${before} → ${character.hp}${attribute ? `, and 1 ${attribute}` : ''}`)
    },
  },
}
