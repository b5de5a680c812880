import { standingParty } from '../characters/party'
import { afflict } from '../combat/effects'
import { groupsOf, membersOf, standingIn } from '../combat/fight'
import { joinFoesTurn, reveal, rollVitals, spawn, startFight, takeUpFight } from '../combat/roster'
import type { Fight, Group } from '../combat/schema'
import type { ConditionRule } from '../core/effects'
import { entriesWhere, forReading, removeWhere } from '../core/play'
import type { Timer } from '../core/schema'
import { bySoonest } from '../core/timers'
import { Refusal } from '../dice/refusal'
import { roll } from '../dice/roll'
import { rollHd } from '../library/stats'
import type { Area, AreaBand, Choice } from './area-schema'
import { adventureOf, creatureIn, terrainAround, titleOfArea, visiting, visitOf, type AdventureGame } from './areas'
import type { AdventureState } from './schema'

const OUTPACED: ConditionRule = { name: 'Outpaced', rounds: 1, edges: [{ edge: 'disadvantage', on: ['initiative'] }] }

export function choiceByTerrain(state: AdventureState, { choices, adventureId }: Area): Choice | undefined {
  const terrain = terrainAround(state, adventureId)
  return choices.find(({ terrains }) => terrains.includes(terrain)) ?? choices[0]
}

export const bandsFor = (area: Area, choiceId: string | undefined): AreaBand[] =>
  area.foes.filter((band) => !band.choiceId || band.choiceId === choiceId)

export const fightIn = (state: AdventureState, area: Area): Fight | undefined =>
  state.fights[visitOf(state, area).fightId ?? '']

/** Those whom the party would meet on coming back. A fight that ended without a retreat leaves none. */
export function survivorsIn(state: AdventureState, area: Area): Group[] {
  const fight = fightIn(state, area)
  if (!fight || fight.over) return []
  return groupsOf(state, fight).filter((group) => !group.ally && !group.dormant && standingIn(state, group).length)
}

/** Who is still to be put into a fight: everyone at first, and later only those who slept through the last one. */
function bandsToCome(state: AdventureState, area: Area, choiceId = choiceByTerrain(state, area)?.id): AreaBand[] {
  const { fightId, asleep } = visitOf(state, area)
  if (!fightId) return bandsFor(area, choiceId)
  return fightIn(state, area) ? [] : area.foes.filter(({ id }) => asleep.includes(id))
}

function dormantIn(state: AdventureState, area: Area): Group[] {
  const fight = fightIn(state, area)
  return fight ? groupsOf(state, fight).filter((group) => group.dormant && standingIn(state, group).length) : []
}

export const hasFoesAwake = (state: AdventureState, area: Area, choiceId?: string): boolean =>
  survivorsIn(state, area).length > 0 || bandsToCome(state, area, choiceId).some(({ wakesWhen }) => !wakesWhen)

export const hasFoesAsleep = (state: AdventureState, area: Area, choiceId?: string): boolean =>
  dormantIn(state, area).length > 0 || bandsToCome(state, area, choiceId).some(({ wakesWhen }) => wakesWhen)

/** Those that its features set going, and those that run on its foes. */
export function timersIn(state: AdventureState, area: Area): Timer[] {
  const { timerIds } = visitOf(state, area)
  const groupIds = fightIn(state, area)?.groupIds ?? []
  const groupOfEvent = (event: Timer['event']): string | undefined => {
    if ('groupId' in event) return event.groupId
    return state.foes['foeId' in event ? event.foeId : 'bodyId' in event ? event.bodyId : '']?.groupId
  }
  return Object.values(state.timers)
    .filter(({ id, event }) => timerIds.includes(id) || groupIds.includes(groupOfEvent(event) ?? ''))
    .sort(bySoonest)
}

function muster(game: AdventureGame, area: Area, bands: AreaBand[], wake: boolean): void {
  const { state, dice } = game
  const adventure = adventureOf(state, area.adventureId)
  // Every number comes first, so that dice typed by hand go to them.
  const counted = bands.map((band) => ({ band, count: roll(dice, band.count) })).filter(({ count }) => count > 0)
  if (!counted.length) return game.log?.(`Nobody is in ${titleOfArea(area)} just now`)
  const fight = startFight(game, titleOfArea(area))
  const visit = visiting(state, area)
  visit.fightId = fight.id
  visit.asleep = bands.flatMap(({ id, wakesWhen }) => (wakesWhen && !wake ? id : []))
  for (const { band, count } of counted) {
    const creature = creatureIn(adventure, game.library, band.creatureId)
    const hd = band.hd ?? rollHd(dice, creature)
    const listed = band.hp.slice(0, count)
    const members = [
      ...rollVitals(game, { creature, hd, count: listed.length, method: 'typical' }),
      ...rollVitals(game, { creature, hd, count: count - listed.length }),
    ].map(({ hp, armour }, index) => ({ hp: listed[index] ?? hp, armour }))
    const { range, alias } = band
    spawn(game, fight, { creature, hd, members, range, alias, dormant: visit.asleep.includes(band.id) })
  }
  if (counted.some(({ band }) => band.quick && !visit.asleep.includes(band.id)))
    for (const character of standingParty(state)) afflict(game, character, OUTPACED)
}

/** Starts the area's fight or takes it up again. `wake` rouses whoever is dormant there too. */
export function fightArea(
  game: AdventureGame,
  area: Area,
  { wake, choiceId }: { wake: boolean; choiceId?: string },
): void {
  const { state } = game
  if (!(wake ? hasFoesAsleep : hasFoesAwake)(state, area, choiceId))
    throw new Refusal(`There is nobody to ${wake ? 'wake' : 'fight'} in area ${area.key}.`)
  const fight = fightIn(state, area)
  if (!fight) return muster(game, area, bandsToCome(state, area, choiceId), wake)
  if (state.fightId !== fight.id) {
    takeUpFight(game, fight)
    game.log?.(`Resumed: ${fight.name}`)
  }
  for (const group of wake ? dormantIn(state, area) : []) {
    const members = membersOf(state, group)
    delete group.dormant
    visiting(state, area).asleep = []
    for (const foe of members) reveal(fight, foe)
    game.log?.(`Awake: ${group.creature.name}`)
    joinFoesTurn(game, fight, group, members)
  }
}

/** Before an ended fight is forgotten, its area learns which of its sleepers were roused. */
export function rememberSleepers({ state }: AdventureGame): void {
  for (const fight of entriesWhere(state.fights, ({ over }) => over)) {
    const [areaId = ''] = Object.entries(forReading(state.visits)).find(([, each]) => each.fightId === fight.id) ?? []
    const [area, visit] = [state.areas[areaId], state.visits[areaId]]
    if (!area || !visit?.asleep.length) continue
    const sleeping = dormantIn(state, area).map(({ creature }) => creature.id)
    removeWhere(visit.asleep, (id) => !area.foes.some((band) => band.id === id && sleeping.includes(band.creatureId)))
  }
}
