import { removeConditions } from '../core/conditions'
import type { TestScope } from '../core/effects'
import type { Answer } from '../core/prompt-schema'
import { choices, type PromptView } from '../core/prompts'
import type { Body } from '../core/schema'
import type { Attribute, TestKind } from '../core/terms'
import { capitalised, signed } from '../core/text'
import { highestSuccess, judge, netEdge, rollD20, type Test, type Verdict } from '../dice/d20'
import type { Edge } from '../dice/notation'
import { Refusal } from '../dice/refusal'
import { isReady, wornArmour } from '../items/items'
import type { Book } from '../library/schema'
import { isTrainedFor, loadOf, weaponInHand } from './equipment'
import { resultsFor } from './memo'
import { featuresOf, hasLuck, scoreOf, type PartyGame } from './party'
import type { Character } from './schema'

export interface Reason {
  edge: Edge
  why: string
}

/** Points added to the attribute. */
export interface Modifier {
  amount: number
  why: string
}

export interface Circumstances {
  attribute: Attribute
  /** Absent for a test that no particular rule is about. */
  kind?: TestKind
  /** The opponent's, where Powerful Opponents applies. */
  hd?: number
  ranged?: boolean
  magic?: boolean
  trap?: boolean
  largeFoe?: boolean
  /** What a save is against. */
  against?: string
  /** Made with a part of the body, so the weapon in hand neither helps nor hinders. */
  natural?: boolean
  /** Only characters test, so what helps or hinders their opponent does the opposite to them. */
  opponent?: Body
  reasons?: Reason[]
  modifiers?: Modifier[]
}

export interface CharacterTest extends Test {
  attribute: Attribute
  /** From Powerful Opponents. */
  penalty: number
  /** From an enchanted weapon. */
  bonus: number
  reasons: Reason[]
  modifiers: Modifier[]
}

export const penaltyAgainst = (hd: number, level: number): number => Math.max(0, hd - level)

function applies(
  { on, when, attribute, against }: TestScope,
  character: Character,
  circumstances: Circumstances,
): boolean {
  const { kind, ranged, magic, trap, largeFoe } = circumstances
  if (on && !(kind && on.includes(kind))) return false
  if ((attribute && attribute !== circumstances.attribute) || (against && against !== circumstances.against))
    return false
  if (!when) return true
  const holds = { melee: !ranged, ranged, magic, trap, 'large-foe': largeFoe, unarmoured: !wornArmour(character.items) }
  return when.every((each) => holds[each])
}

/** A `key` lets the simulator remember the test. With the number of reasons, it must stand for all the circumstances. */
export function testFor(book: Book, character: Character, circumstances: Circumstances, key?: unknown): CharacterTest {
  const usual = key && !circumstances.opponent?.conditions.length
  const results = usual ? resultsFor<CharacterTest[]>(character) : undefined
  if (!results) return workOutTest(book, character, circumstances)
  let byReasons = results.get(key)
  if (!byReasons) results.set(key, (byReasons = []))
  return (byReasons[circumstances.reasons?.length ?? 0] ??= workOutTest(book, character, circumstances))
}

function workOutTest(book: Book, character: Character, circumstances: Circumstances): CharacterTest {
  const { attribute, kind, hd = 0, ranged = false } = circumstances
  const reasons = circumstances.reasons?.slice() ?? []
  const hinder = (why: string): number => reasons.push({ edge: 'disadvantage', why })

  for (const feature of featuresOf(book, character))
    if (feature.kind === 'edge' && applies(feature, character, circumstances))
      reasons.push({ edge: feature.edge, why: feature.name })
  const modifiers = circumstances.modifiers?.slice() ?? []
  for (const { name, edges, bonuses } of character.conditions) {
    for (const rule of edges ?? [])
      if (applies(rule, character, circumstances)) reasons.push({ edge: rule.edge, why: name })
    for (const rule of bonuses ?? [])
      if (applies(rule, character, circumstances)) modifiers.push({ amount: rule.amount, why: name })
  }
  for (const { name, edges, bonuses } of circumstances.opponent?.conditions ?? []) {
    const theirs: Circumstances = { attribute, ranged, kind: kind === 'attack' ? 'defence' : 'attack' }
    const why = `Foe: ${name}`
    for (const rule of edges ?? [])
      if (applies(rule, character, theirs))
        reasons.push({ edge: rule.edge === 'advantage' ? 'disadvantage' : 'advantage', why })
    for (const rule of bonuses ?? [])
      if (applies(rule, character, theirs)) modifiers.push({ amount: -rule.amount, why })
  }
  const { carried, limit } = loadOf(character)
  if (carried > limit) hinder('Encumbered')

  let bonus = 0
  if (kind === 'attack' || kind === 'defence') {
    const weapon = circumstances.natural ? undefined : weaponInHand(character, kind === 'attack' && ranged)
    if (kind === 'attack' || !ranged) bonus = weapon?.bonus ?? 0
    for (const item of character.items)
      if ((item.id === weapon?.id || (!item.weapon && isReady(item))) && !isTrainedFor(book, character, item))
        hinder(`Untrained: ${item.name}`)
  }

  const penalty = penaltyAgainst(hd, character.level)
  const has = (edge: Edge): boolean => reasons.some((reason) => reason.edge === edge)
  const edge = netEdge(has('advantage'), has('disadvantage'))
  const score = scoreOf(character, attribute) + bonus + sumOf(modifiers) - penalty
  return { attribute, score, edge, penalty, bonus, reasons, modifiers }
}

const sumOf = (modifiers: Modifier[]): number => modifiers.reduce((sum, { amount }) => sum + amount, 0)

/** A charm and its like are good for one test. */
export function spendEdges({ state }: PartyGame, character: Character, { reasons = [] }: Partial<CharacterTest>): void {
  if (character.conditions.length)
    removeConditions(
      state,
      character,
      ({ name, endsOn }) => !!endsOn?.includes('test') && reasons.some(({ why }) => why === name),
    )
}

/** As `12 or less, with Advantage`. */
export const describeTest = (test: Test): string =>
  `${highestSuccess(test)} or less${test.edge ? `, with ${capitalised(test.edge)}` : ''}`

/** Every cause, a line each. */
export function explainTest({ attribute, score, penalty, bonus, reasons, modifiers }: CharacterTest): string[] {
  return [
    `${attribute} ${score + penalty - bonus - sumOf(modifiers)}`,
    ...(bonus ? [`+${bonus} magic weapon`] : []),
    ...modifiers.map(({ amount, why }) => `${signed(amount)} ${why}`),
    ...(penalty ? [`−${penalty} Powerful Opponent`] : []),
    ...reasons.map(({ edge, why }) => `${capitalised(edge)}: ${why}`),
  ]
}

/** The ways to answer any prompt that is one test. */
export const testAnswers = (book: Book, character: Character): Pick<PromptView, 'choices' | 'dice'> => ({
  choices: choices({ pass: 'Passed', fail: 'Failed', luck: hasLuck(book, character) && 'Luck' }),
  dice: 'd20',
})

export function spendLuck(game: PartyGame, character: Character): void {
  if (!hasLuck(game.book, character)) throw new Refusal(`${character.name} has no Luck to spend.`)
  character.luckSpent = true
  game.log?.(`${character.name} spends Luck`)
}

export function takeTest(game: PartyGame, character: Character, test: Test, { choice, numbers }: Answer): Verdict {
  spendEdges(game, character, test)
  if (choice === 'luck') spendLuck(game, character)
  if (choice) return choice === 'fail' ? 'fail' : 'pass'
  return judge(test, rollD20(game.dice, test.edge, numbers?.[0]))
}

export const VERDICT_VERBS: Record<Verdict, string> = {
  critical: 'passes',
  pass: 'passes',
  cost: 'passes, at a cost,',
  fail: 'fails',
  fumble: 'fails',
}

/** Whoever has the best chance, for a test that one character takes for all. */
export function bestAt<Each extends Test>(
  characters: Character[],
  testOf: (character: Character) => Each,
): { character: Character; test: Each } | undefined {
  const worth = ({ score, edge }: Test): number => score + (edge === 'advantage' ? 4 : edge ? -4 : 0)
  let best: { character: Character; test: Each } | undefined
  for (const character of characters) {
    const test = testOf(character)
    if (!best || worth(test) > worth(best.test)) best = { character, test }
  }
  return best
}
