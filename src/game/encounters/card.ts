import { party } from '../characters/party'
import { penaltyAgainst } from '../characters/tests'
import type { CombatView } from '../combat/fight'
import { rollReaction } from '../combat/morale'
import { checkHeadcount, rollVitals } from '../combat/roster'
import type { CombatState } from '../combat/schema'
import type { Range } from '../core/terms'
import { recording, type Dice, type Face } from '../dice/dice'
import { roll } from '../dice/roll'
import type { Creature } from '../library/creature-schema'
import type { Library } from '../library/library'
import { abilityOf, numberDiceOf, rollHd, sizeOf, type HpMethod } from '../library/stats'
import { hasLinks } from '../tables/links'
import { settleRow, type FinalResult } from '../tables/resolve'
import { lookUp, rollTable } from '../tables/rows'
import type { Met, Table } from '../tables/schema'
import { tellRow, type Told } from '../tables/tell'
import type { Band, Encounter, EncounterState } from './schema'

export interface EncounterView extends CombatView {
  state: EncounterState
}

/** All that dealing a card needs, so that the command line can do it without a campaign. */
export interface Dealer {
  dice: Dice
  library: Library
  state: Pick<CombatState, 'houseRules'>
  newId(): string
}

export interface Part<Value> {
  value: Value
  dice: Face[]
  locked?: true
}

export const typedPart = <Value>(value: Value): Part<Value> => ({ value, dice: [] })

function rolledPart<Value>(dealer: Dealer, make: (dealer: Dealer) => Value): Part<Value> {
  const dice: Face[] = []
  return { value: make({ ...dealer, dice: recording(dice, dealer.dice) }), dice }
}

export const rollBandHd = (dealer: Dealer, band: Pick<Band, 'creature' | 'hdDice'>): Part<number> =>
  rolledPart(dealer, ({ dice }) => rollHd(dice, band.creature.value, band.hdDice))

export const rollBandNumber = (dealer: Dealer, band: Pick<Band, 'creature' | 'numberDice' | 'hd'>): Part<number> =>
  rolledPart(dealer, ({ dice }) =>
    Math.max(1, roll(dice, band.numberDice ?? numberDiceOf(band.creature.value, band.hd.value))),
  )

export const rollMembers = (
  dealer: Dealer,
  band: Omit<Band, 'members'>,
  count = band.number.value,
  method?: HpMethod,
) => rolledPart(dealer, (each) => rollVitals(each, { creature: band.creature.value, hd: band.hd.value, count, method }))

/** Adds or drops members to match the number, and leaves the others as they are. */
export function fitMembers(dealer: Dealer, band: Band): void {
  const { members, number } = band
  checkHeadcount(number.value)
  const more = rollMembers(dealer, band, Math.max(0, number.value - members.value.length))
  band.members = {
    ...members,
    value: [...members.value.slice(0, number.value), ...more.value],
    dice: [...members.dice, ...more.dice],
  }
}

/** Rolls whatever `kept` has not locked. */
export function dealBand(dealer: Dealer, base: Pick<Band, 'creature' | 'numberDice' | 'hdDice'>, kept?: Band): Band {
  const hd = kept?.hd.locked ? kept.hd : rollBandHd(dealer, base)
  const number = kept?.number.locked ? kept.number : rollBandNumber(dealer, { ...base, hd })
  const partial = { ...base, id: dealer.newId(), hd, number }
  const band = { ...partial, members: kept?.members.locked ? kept.members : rollMembers(dealer, partial) }
  fitMembers(dealer, band)
  return band
}

export function bandBase(library: Library, result: Extract<FinalResult, { creature: string }>, dice: Face[] = []) {
  const creature = library.creature(result.creature)
  return {
    creature: { value: result.hpDie ? { ...creature, hpDie: result.hpDie } : creature, dice },
    ...(result.number && { numberDice: result.number }),
    ...(result.hd && { hdDice: result.hd }),
  }
}

export const rollCardReaction = (dealer: Dealer): Part<string> => rolledPart(dealer, (each) => rollReaction(each))

/** Light reaches about as far as Nearby. */
export const startingDistance = (underground: boolean): Part<Range> => typedPart(underground ? 'nearby' : 'far')

export interface Draw {
  depth?: number
  /** Rolled by hand. */
  total?: number
}

/** A group that a result names, as many as it says. */
export function dealMet(dealer: Dealer, { count, ...result }: Met, dice: Face[] = [], kept?: Band): Band {
  const base = bandBase(dealer.library, result, dice)
  if (!count) return dealBand(dealer, base, kept)
  const { numberDice, ...band } = dealBand(dealer, { ...base, numberDice: `${count}` }, kept)
  return { ...band, ...(base.numberDice && { numberDice: base.numberDice }) }
}

/** The text is a scene, or whatever a row written in words says of its creatures. */
function drawFrom({ dice, library }: Dealer, table: Table, { depth, total: typed }: Draw): Told & { total: number } {
  const { total, row } = typed === undefined ? rollTable(dice, table, depth) : lookUp(table, typed)
  if (!row.results || hasLinks(row.text)) return { total, ...tellRow(dice, library, table, row) }
  const result = settleRow(dice, library.table, row)
  if ('creature' in result) return { total, text: '', creatures: [result] }
  return { total, ...tellRow(dice, library, table, { min: total, max: total, text: result.scene }) }
}

/** A finished card from a table. Whatever is locked on `old` carries over. */
export function dealCard(dealer: Dealer, table: Table, { depth = 1, total }: Draw, old?: Encounter): Encounter {
  const [first, ...others] = old?.bands ?? []
  let outcome: Pick<Encounter, 'source' | 'scene' | 'bands'> & { note?: string }
  if (old && first?.creature.locked && total === undefined) {
    const { id, hd, number, members, ...base } = first
    outcome = { ...(old.source && { source: old.source }), bands: [dealBand(dealer, base, first)] }
  } else {
    const { value, dice } = rolledPart(dealer, (each) => drawFrom(each, table, { depth, total }))
    const source = { tableId: table.id, name: table.name, total: value.total, ...(table.perDepth && { depth }) }
    const bands = value.creatures.map((met, index) =>
      dealMet(dealer, met, index ? [] : dice, index ? undefined : first),
    )
    outcome = bands.length ? { source, bands, note: value.text } : { source, scene: { value: value.text, dice }, bands }
  }
  return {
    ...outcome,
    id: dealer.newId(),
    bands: [...outcome.bands, ...others.filter(({ creature }) => creature.locked)],
    distance: old?.distance.locked ? old.distance : startingDistance(!!table.perDepth),
    reaction: old?.reaction.locked ? old.reaction : rollCardReaction(dealer),
    note: outcome.note?.slice(0, 10_000) ?? '',
  }
}

export function describeSize(creature: Creature, hd: number): string {
  const size = sizeOf(creature, hd)
  return `${size ? `${size}, ` : ''}${hd} HD`
}

export const titleOf = ({ scene, bands }: Encounter): string =>
  [
    ...(scene ? [scene.value] : []),
    ...bands.map(({ number, creature }) => `${number.value} ${creature.value.name}`),
  ].join(' and ') || 'An empty card'

/** A creature's own nature overrides the reaction roll. */
export const temperOf = ({ bands }: Encounter): string | undefined =>
  bands.map(({ creature }) => abilityOf(creature.value, 'temper')?.text).find(Boolean)

/** What the referee should have in mind on meeting them. */
export const remindersOf = ({ bands }: Encounter): string[] =>
  bands.flatMap(({ creature }) =>
    creature.value.abilities.flatMap((each) =>
      each.kind === 'reminder' && each.when === 'encounter' ? each.text : [],
    ),
  )

/** The least and most that Powerful Opponents adds to the party's dice. */
export function penaltyRange(state: CombatState, hd: number): [number, number] {
  const penalties = party(state).map(({ level }) => penaltyAgainst(hd, level))
  return penalties.length ? [Math.min(...penalties), Math.max(...penalties)] : [hd - 1, hd - 1]
}

export const currentEncounter = (state: EncounterState): Encounter | undefined =>
  state.encounterId ? state.encounters[state.encounterId] : undefined
