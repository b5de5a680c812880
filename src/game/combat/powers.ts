import { characterOf, standingCharacter, standingParty } from '../characters/party'
import { describeTest, takeTest, testAnswers, testFor, VERDICT_VERBS } from '../characters/tests'
import { firstTime } from '../core/play'
import { raise, type PromptOf, type PromptTable } from '../core/prompts'
import { isBeyond } from '../core/terms'
import { describeSpan } from '../core/time'
import { succeeded } from '../dice/d20'
import { pick } from '../dice/dice'
import { Refusal } from '../dice/refusal'
import { roll } from '../dice/roll'
import { describeUsage, usageAfter } from '../dice/usage'
import { abilityOf, type AbilityOf } from '../library/stats'
import { afflict, applyEffects, causeOf } from './effects'
import {
  activeGroup,
  enemiesStanding,
  groupOf,
  groupOfFoe,
  nameOf,
  needFight,
  standingIn,
  type Combatant,
  type CombatGame,
  type CombatView,
} from './fight'
import { strikeOff } from './onslaught'
import type { Foe, Group } from './schema'

/** What is left today of a power's usage die, if it has one: for one foe, or the most that any of the group has. */
export function dailyDieOf(group: Group, { name, daily }: AbilityOf<'action'>, foeId?: string): number | undefined {
  if (!daily) return undefined
  const left = (id: string): number =>
    group.dailyDice.find((each) => each.name === name && each.foeId === id)?.die ?? daily
  return Math.max(...(foeId ? [foeId] : group.foeIds).map(left))
}

/** As many of `all` as the dice say, drawn at random. */
function draw<Each>({ dice }: CombatGame, notation: string, all: readonly Each[]): Each[] {
  const count = roll(dice, notation)
  const left = [...all]
  if (count >= left.length) return left
  return Array.from({ length: count }).flatMap(() => left.splice(left.indexOf(pick(dice, left)), 1))
}

function rollTargets(game: CombatGame, group: Group, targets: string): Combatant[] {
  const { state } = game
  const left: Combatant[] = group.ally
    ? enemiesStanding(state, needFight(state)).flatMap((enemy) => standingIn(state, enemy))
    : standingParty(state)
  return draw(game, targets, left)
}

/** A gaze, a spray or a meal, in place of one foe's attacks. Its victims are rolled unless the referee names them. */
export function usePower(game: CombatGame, foe: Foe, power: AbilityOf<'action'>, named?: Combatant[]): void {
  const group = groupOfFoe(game.state, foe)
  const die = dailyDieOf(group, power, foe.id)
  if (die === 0) throw new Refusal(`${power.name}: used up until dawn.`)
  if (power.eyeContact && group.averted && !named)
    throw new Refusal('The party is avoiding its eyes. Name whoever looks.')
  const targets = power.targets === 'self' ? [foe] : (named ?? rollTargets(game, group, power.targets))
  game.log?.(`${nameOf(game.state, foe)}: ${power.name}`)
  strikeOff(game.state, foe.id)
  for (const target of targets) applyEffects(game, target, power.effects, causeOf(group, foe))
  if (!die) return
  const left = usageAfter(die, game.dice(die))
  const others = group.dailyDice.filter(({ name, foeId }) => name !== power.name || foeId !== foe.id)
  group.dailyDice = [...others, { name: power.name, foeId: foe.id, die: left }]
  game.log?.(`${power.name}: ${describeUsage(left)}`)
}

/** Once the group is Nearby, each character who could command it gets one try. */
export function offerControl(game: CombatGame, group: Group, control: AbilityOf<'control'>): void {
  if (isBeyond(group.range, 'nearby') || group.spent.includes(control.name)) return
  const able = standingParty(game.state).filter(
    (each) => each.species === (control.species ?? each.species) && each.class === (control.class ?? each.class),
  )
  if (able.length && firstTime(group, control.name))
    for (const { id } of able) raise(game, { kind: 'control', characterId: id, groupId: group.id })
}

function contestOf({ state, book }: CombatView, { characterId, groupId }: PromptOf<'control'>) {
  const character = characterOf(state, characterId)
  const group = groupOf(state, groupId)
  const control = abilityOf(group.creature, 'control') as AbilityOf<'control'>
  return { character, group, control, test: testFor(book, character, { attribute: control.attribute, hd: group.hd }) }
}

export const controlPrompts: PromptTable<CombatView, CombatGame, 'control'> = {
  control: {
    stands: ({ state }, { characterId, groupId }) =>
      standingCharacter(state, characterId) && activeGroup(state, groupId),
    describe(view, prompt) {
      const { character, group, control, test } = contestOf(view, prompt)
      const { choices = [], dice } = testAnswers(view.book, character)
      return {
        title: `${character.name} may command ${control.targets} ${group.creature.name}`,
        detail: `${control.who ? `Only as ${control.who}. ` : ''}${test.attribute} test, for ${describeSpan(control.rounds)}: ${describeTest(test)}`,
        choices: [...choices, { id: 'skip', label: 'Does not try' }],
        dice,
      }
    },
    answer(game, prompt, answer) {
      if (answer.choice === 'skip') return
      const { character, group, control, test } = contestOf(game, prompt)
      const verdict = takeTest(game, character, test, answer)
      game.log?.(`${character.name} ${VERDICT_VERBS[verdict]} ${test.attribute} to command ${group.creature.name}`)
      if (!succeeded(verdict)) return
      for (const foe of draw(game, control.targets, standingIn(game.state, group)))
        afflict(game, foe, { name: 'Commanded', rounds: control.rounds, helpless: true })
    },
  },
}
