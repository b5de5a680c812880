import type { Cause, ConditionRule } from './effects'
import type { Play } from './play'
import type { Body, Condition, CoreState } from './schema'
import type { Ending } from './terms'
import { ROUND } from './time'
import { cancelTimers, startTimer, timersOf } from './timers'

export const withName = (text: string, name: string): string => text.replaceAll('{name}', () => name)

export interface Onset {
  /** The victim, as timers name them. */
  name: string
  cause?: Cause
  afterTurn?: string
}

export function addCondition(
  play: Play,
  body: Body,
  rule: ConditionRule & { kind?: 'condition' },
  { name, cause, afterTurn }: Onset,
): void {
  const id = play.newId()
  const { kind, ...fields } = rule
  const condition: Condition = Object.assign(fields, { id })
  if (cause) condition.cause = cause
  if (rule.armourDie) {
    condition.armourBefore = body.armour
    body.armour = play.dice(rule.armourDie)
  }
  body.conditions.push(condition)
  if (rule.rounds)
    startTimer(play, rule.rounds, {
      label: play.log ? withName(rule.ending ?? `{name}: ${rule.name} ends`, name) : rule.name,
      event: { kind: 'condition-ends', bodyId: body.id, conditionId: id },
      afterTurn,
    })
  if (rule.eachRound)
    startTimer(play, ROUND, {
      label: `${name}: ${rule.name}`,
      every: ROUND,
      event: { kind: 'condition-acts', bodyId: body.id, conditionId: id },
      afterTurn,
    })
}

export function removeConditions(state: CoreState, body: Body, goes: (condition: Condition) => boolean): void {
  for (let at = body.conditions.length - 1; at >= 0; at--)
    if (goes(body.conditions[at] as Condition)) removeAt(state, body, at)
}

function removeAt(state: CoreState, body: Body, at: number): void {
  const [{ id, armourDie, armourBefore }] = body.conditions.splice(at, 1) as [Condition]
  if (armourDie) body.armour = armourBefore ?? body.armour
  cancelTimers(state, (event) => 'conditionId' in event && event.conditionId === id)
}

export function endConditionsOn(state: CoreState, body: Body, ending: Ending): void {
  for (let at = body.conditions.length - 1; at >= 0; at--)
    if (body.conditions[at]?.endsOn?.includes(ending)) removeAt(state, body, at)
}

/** How many times someone acts in this Round. Haste and slowness cancel. */
export function actionsOf({ conditions }: Body, clock?: number): number {
  if (!conditions.length) return 1
  const fast = conditions.some(({ pace }) => pace === 'fast')
  if (fast === conditions.some(({ pace }) => pace === 'slow')) return 1
  return fast ? 2 : (clock ?? 1) % 2
}

export const hasConditions = (body: Body): boolean => body.conditions.length > 0

/** Given by one of the party, and not to put someone out of a fight. */
export const isBoon = ({ cause, helpless }: Condition): boolean => !!cause?.characterId && !helpless

export const isHelpless = (body: Body): boolean => body.conditions.some(({ helpless }) => helpless)

export const isHeldBy = (body: Body, foeId: string): boolean =>
  body.conditions.some(({ held, cause }) => held && cause?.foeId === foeId)

/** Minutes left, for each condition that ends by itself. */
export function conditionTimesLeft(state: CoreState): Map<string, number> {
  const left = new Map<string, number>()
  for (const { event, dueAt } of timersOf(state))
    if (event.kind === 'condition-ends') left.set(event.conditionId, dueAt - state.clock)
  return left
}
