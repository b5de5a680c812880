import type { Cause, ConditionRule } from './effects'
import { removeWhere, type Play } from './play'
import type { Body, CoreState } from './schema'
import { ROUND } from './time'
import { cancelTimers, startTimer } from './timers'

export const withName = (text: string, name: string): string => text.split('{name}').join(name)

export interface Onset {
  /** The victim, as timers name them. */
  name: string
  cause?: Cause
  afterTurn?: string
}

export function addCondition(play: Play, body: Body, rule: ConditionRule, { name, cause, afterTurn }: Onset): void {
  const id = play.newId()
  body.conditions.push({ ...rule, id, ...(cause && { cause }) })
  const subject = { bodyId: body.id, conditionId: id }
  const turn = afterTurn && { afterTurn }
  if (rule.rounds)
    startTimer(play, rule.rounds, {
      label: withName(rule.ending ?? `{name}: ${rule.name} ends`, name),
      event: { kind: 'condition-ends', ...subject },
      ...turn,
    })
  if (rule.eachRound)
    startTimer(play, ROUND, {
      label: `${name}: ${rule.name}`,
      every: ROUND,
      event: { kind: 'condition-acts', ...subject },
      ...turn,
    })
}

export function removeConditions(
  state: CoreState,
  body: Body,
  goes: (condition: Body['conditions'][number]) => boolean,
): void {
  if (!body.conditions.length) return
  const ids = body.conditions.filter(goes).map(({ id }) => id)
  if (!ids.length) return
  removeWhere(body.conditions, ({ id }) => ids.includes(id))
  cancelTimers(state, (event) => 'conditionId' in event && ids.includes(event.conditionId))
}

export const isHelpless = (body: Body): boolean => body.conditions.some(({ helpless }) => helpless)

export const isHeldBy = (body: Body, foeId: string): boolean =>
  body.conditions.some(({ held, cause }) => held && cause?.foeId === foeId)

/** Minutes left, for each condition that ends by itself. */
export function conditionTimesLeft(state: CoreState): Map<string, number> {
  const left = new Map<string, number>()
  for (const { event, dueAt } of Object.values(state.timers))
    if (event.kind === 'condition-ends') left.set(event.conditionId, dueAt - state.clock)
  return left
}
