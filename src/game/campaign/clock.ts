import { lightDies, lights } from '../characters/light'
import { finishRest, renewAtDawn } from '../characters/rest'
import { holdsSeat } from '../characters/seats'
import { feedParty, useItem } from '../characters/supplies'
import { foeRises, victimRises } from '../combat/aftermath'
import { conditionDue } from '../combat/effects'
import { parkFight } from '../combat/roster'
import { askRetests } from '../combat/saves'
import { entriesWhere, forReading, removeWhere } from '../core/play'
import type { Activity } from '../core/prompt-schema'
import { choices, notify, raise, type PromptTable } from '../core/prompts'
import type { CoreState, Timer } from '../core/schema'
import { DAWN, DAY, describeClock, describeSpan, nextAfter, TURN } from '../core/time'
import { bySoonest, isRunning, soonestDue, stopTimer, timersOf, timerToChange } from '../core/timers'
import { checkForEncounter } from '../encounters/meeting'
import { regionTableId } from '../encounters/region'
import { finishCasting } from '../magic/casting'
import { forgetTheDay, offerStudy } from '../magic/memory'
import { rollRecurringChances } from '../tirikelu/calendar'
import type { CampaignGame, CampaignView } from './game'

/** A journey is checked at noon and at midnight. */
const WATCH = DAY / 2

export const checksEachTurn = ({ place, houseRules }: CoreState): boolean =>
  place.terrain === 'underworld' && !place.safe && houseRules.checks !== 'real-time'

const checksEachWatch = (state: CoreState): boolean =>
  !state.place.safe && !!regionTableId(state.place) && !checksEachTurn(state)

/** Whether the check every fifteen real minutes applies just now. */
export const checksByRealTime = (state: CampaignView['state']): boolean =>
  checksEachWatch(state) &&
  state.houseRules.checks !== 'turns-only' &&
  !state.fightId &&
  !state.prompts.some((prompt) => prompt.kind === 'interrupted' && prompt.activity === 'travel')

function fire(game: CampaignGame, timer: Timer): void {
  const { event, label, every } = timer
  if (every) timer.dueAt += every
  else stopTimer(game.state, timer)
  switch (event.kind) {
    case 'reminder':
      game.log?.(`Time: ${label}`)
      return notify(game, label, describeClock(game.state.clock))
    case 'condition-ends':
    case 'condition-acts':
      return conditionDue(game, event, event.kind === 'condition-ends')
    case 'foe-rises':
      return foeRises(game, event.foeId)
    case 'victim-rises':
      return victimRises(game, event)
    case 'light-dies':
      return lightDies(game, event)
    case 'renewal':
    case 'summons-fade':
      return game.log?.(label)
    case 'spell-cast':
      return finishCasting(game, event.casting)
    case 'scroll-written':
      return raise(game, { kind: 'scroll', ...event.scroll })
  }
}

/** `afterTurn` picks out those that wait for one turn of a fight, or with '' those that wait for none. */
export function fireTimers(game: CampaignGame, afterTurn?: string): void {
  const { state } = game
  const due: Timer[] = []
  for (const timer of timersOf(state))
    if (timer.dueAt <= state.clock && (afterTurn === undefined || afterTurn === (timer.afterTurn ?? '')))
      due.push(timerToChange(state, timer))
  // One timer may cancel another.
  if (due.length) for (const timer of due.sort(bySoonest)) if (isRunning(state, timer)) fire(game, timer)
}

/** What the hour itself brings: each Turn's light and check, a journey's checks, and dawn. */
function keepHours(game: CampaignGame, activity: Activity, rollsItself: boolean): void {
  const { state } = game
  if (state.clock % TURN) return
  if (checksEachTurn(state) && activity !== 'ride') checkForEncounter(game, 1)
  else if (activity === 'travel' && state.clock % WATCH === 0 && checksEachWatch(state)) checkForEncounter(game, 2)
  for (const light of lights(state)) useItem(game, light)
  if (state.clock % DAY !== DAWN) return
  renewAtDawn(game)
  forgetTheDay(state)
  rollRecurringChances(game)
  for (const group of entriesWhere(state.groups, ({ dailyDice }) => dailyDice.length)) group.dailyDice = []
  feedParty(game, rollsItself)
}

/** All that a Round's passing does to those who are fighting. */
export function tickRound(game: CampaignGame, round: number): void {
  const { state } = game
  fireTimers(game)
  state.clock++
  game.log?.(`Round ${round} begins`)
  fireTimers(game, '')
}

export function passRound(game: CampaignGame, round: number): void {
  tickRound(game, round)
  keepHours(game, 'wait', false)
}

/** The next moment at which anything could happen, so that quiet months cost nothing. */
function nextMoment(state: CampaignView['state'], activity: Activity, until: number): number {
  let next = Math.min(until, nextAfter(state.clock, DAY, DAWN))
  if (checksEachTurn(state) || lights(state).length) next = Math.min(next, nextAfter(state.clock, TURN))
  if (activity === 'travel') next = Math.min(next, nextAfter(state.clock, WATCH))
  return Math.max(Math.min(next, soonestDue(state)), state.clock + 1)
}

/** Past this many days, nobody wants to be asked for each day's rations. */
const MOST_DAYS_ASKED = 6

/** Does all that falls due on the way to `until`, and stops at the first thing that needs the referee. */
export function passTime(game: CampaignGame, until: number, activity: Activity, rolling = false): void {
  const { state } = game
  const rollsItself = rolling || until - state.clock > MOST_DAYS_ASKED * DAY
  if (activity !== 'wait') parkFight(game)
  // A casting that was never decided on has missed its moment.
  removeWhere(state.prompts, ({ kind }) => kind === 'metal')
  const waiting = new Set(state.prompts.map(({ id }) => id))
  const anyFelled = felledSince(state)
  fireTimers(game)
  while (state.clock < until && forReading(state.prompts).every(({ id }) => waiting.has(id)) && !anyFelled()) {
    state.clock = nextMoment(state, activity, until)
    fireTimers(game)
    keepHours(game, activity, rollsItself)
  }
  if (state.clock < until) raise(game, { kind: 'interrupted', activity, until, ...(rollsItself && { rollsItself }) })
  else if (activity === 'rest' || activity === 'sleep') {
    finishRest(game, activity)
    if (activity === 'sleep') offerStudy(game)
  }
  // Out of a fight nobody has turns, so each passage of time gives one try at shaking something off.
  if (!state.fightId) askRetests(game)
}

/** A new undertaking replaces one that was interrupted, but a journey outlasts the halts along it. */
export function undertake(game: CampaignGame, minutes: number, activity: Activity): void {
  removeWhere(
    game.state.prompts,
    (prompt) => prompt.kind === 'interrupted' && (prompt.activity !== 'travel' || activity === 'travel'),
  )
  passTime(game, game.state.clock + minutes, activity)
}

function felledSince({ characters }: CampaignView['state']): () => boolean {
  const standing = entriesWhere(characters, (each) => each.hp && holdsSeat(each))
  return () => standing.some(({ hp }) => !hp)
}

const ACTIVITY_NAMES: Record<Activity, string> = {
  wait: 'wait',
  ride: 'tubeway ride',
  travel: 'journey',
  rest: 'rest',
  sleep: 'night’s rest',
}

export const clockPrompts: PromptTable<CampaignView, CampaignGame, 'notice' | 'interrupted'> = {
  notice: { describe: (_, { title, detail }) => ({ title, detail, choices: choices({ noted: 'Noted' }) }) },
  interrupted: {
    stands: ({ state }, { until }) => until > state.clock,
    describe: ({ state }, { activity, until, rollsItself }) => ({
      title: `The ${ACTIVITY_NAMES[activity]} is interrupted`,
      detail: `${describeSpan(until - state.clock)} to go, until ${describeClock(until)}.`,
      choices: choices({
        on: 'Carry on',
        rolling: !rollsItself && until - state.clock > DAY && 'Carry on, and roll rations for me',
        stop: 'Stop here',
      }),
    }),
    answer(game, { activity, until, rollsItself }, { choice }) {
      if (choice !== 'stop') passTime(game, until, activity, rollsItself || choice === 'rolling')
    },
  },
}
