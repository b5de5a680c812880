import { describe, expect, it } from 'vitest'
import { arenaOf, likelyLength, noOdds, sumOdds } from '#game/campaign/odds/arena'
import { simulator } from '#game/campaign/odds/simulate'
import { targetsFor } from '#game/campaign/odds/tactics'
import { roughDice, seededDice } from '#game/dice/dice'
import { encounterStateSchema } from '#game/encounters/schema'
import { rulebook } from '#main/rulebook'
import { alone, sample, type Table } from '../table'

const FIGHTS = 10_000

function oddsOf(table: Table, fights = FIGHTS) {
  const state = arenaOf(table.state, table.state.encounterId)
  return simulator({ state, book: rulebook }, roughDice().reseed(7))(fights, noOdds())
}

/** Within four standard errors. */
function expectShare(count: number, exact: number) {
  expect(Math.abs(count / FIGHTS - exact)).toBeLessThan(4 * Math.sqrt((exact * (1 - exact)) / FIGHTS) + 1e-9)
}

/** A Hegléth has no Luck, and an Agent's bare hands deal d4. */
const duellist = (maxHp: number, STR: number, DEX = 10) => alone({ species: 'hegleth', maxHp, scores: { STR, DEX } })

/** The exact chance that a character beats one foe, both dealing d4, by recursion over the HP left. */
function exactDuel(hp: number, foeHp: number, score: number): number {
  const [crit, plain] = [1 / 20, (score - 1) / 20]
  const [fumble, failed] = [1 / 20, (19 - score) / 20]
  const [miss, parry] = [1 - crit - plain, 1 - fumble - failed]
  const overD4 = (then: (face: number) => number) => (then(1) + then(2) + then(3) + then(4)) / 4
  const landing = (a: number, b: number) =>
    overD4((face) => plain * foesGo(a, b - face) + crit * foesGo(a, b - 2 * face))
  const hurting = (a: number, b: number) =>
    overD4((face) => failed * ownGo(a - face, b) + fumble * ownGo(a - 2 * face, b))
  const ownGo = (a: number, b: number): number =>
    a <= 0 ? 0 : (landing(a, b) + miss * hurting(a, b)) / (1 - miss * parry)
  const foesGo = (a: number, b: number): number => (b <= 0 ? 1 : hurting(a, b) + parry * ownGo(a, b))
  return ownGo(hp, foeHp)
}

describe('against cases solved exactly', () => {
  it('gives first blood its due, and a geometric length', () => {
    const odds = oddsOf(
      duellist(1, 10)
        .add(1, 'Rat', { hp: [1] })
        .begin('Ana'),
    )
    // Half to win at once, a quarter to lose at once, and a quarter to go round again.
    expectShare(odds.won, 2 / 3)
    expectShare(odds.everyoneDown, 1 / 3)
    expect(odds.someoneDown).toBe(odds.everyoneDown)
    expectShare(odds.lengths[0], 3 / 4)
    expectShare(odds.lengths[1], 3 / 16)
    expect(likelyLength(odds)).toBe(1)
  })

  it('rolls surprise and initiative for a fight not yet begun', () => {
    // With DEX 15 and INT 10: a free Round 3 times in 8, the foes' once in 8, and first go 3 times in 4.
    const usual = 0.75 * (2 / 3) + 0.25 * (1 / 3)
    const exact = (3 / 8) * (0.5 + 0.5 * usual) + (1 / 8) * 0.5 * usual + 0.5 * usual
    expectShare(oddsOf(duellist(1, 10, 15).add(1, 'Rat', { hp: [1] })).won, exact)
  })

  it('follows damage and criticals through a longer duel', () => {
    expectShare(
      oddsOf(
        duellist(4, 12)
          .add(1, 'Rat', { hp: [5] })
          .begin('Ana'),
      ).won,
      exactDuel(4, 5, 12),
    )
  })

  it('shoots a heavy crossbow every other Round', () => {
    const sheet = { species: 'hegleth', class: 'warrior', maxHp: 999, gear: ['heavy-crossbow'] }
    const { lengths } = oddsOf(
      alone(sheet)
        .add(1, 'Thug', { hp: [1], range: 'nearby' })
        .begin('Ana'),
    )
    expectShare(lengths[0], 1 / 2)
    expect([lengths[1], lengths[2] > 0, lengths[3]]).toEqual([0, true, 0])
  })

  it('spends Luck once', () => {
    const table = alone({ maxHp: 1 })
      .add(1, 'Rat', { hp: [1] })
      .begin('Ana')
    expectShare(oddsOf(table).everyoneDown, 1 / 9)
  })

  it('applies Powerful Opponents', () => {
    const table = duellist(1, 11)
      .add(1, 'Wolf', { hd: 2, hp: [1] })
      .begin('Ana')
    expectShare(oddsOf(table).won, 2 / 3)
  })

  it('never wins against what the party’s weapons cannot hurt', () => {
    expect(oddsOf(duellist(5, 15).add(1, 'biridlu').begin('Ana'), 300).won).toBe(0)
  })
})

it('leaves the campaign as it was, and fights every creature to a result', () => {
  for (const creatureId of Object.keys(rulebook.creatures)) {
    const table = sample().do('encounter.addBand', { creatureId, number: 3 })
    const before = JSON.stringify(table.state)
    const odds = oddsOf(table, 20)
    expect(
      odds.lengths.reduce((sum, count) => sum + count),
      creatureId,
    ).toBe(20)
    expect(odds.won + odds.everyoneDown, creatureId).toBeLessThanOrEqual(20)
    expect(JSON.stringify(table.state)).toBe(before)
  }
})

it('starts every fight from the same state', () => {
  const table = sample().add(3, 'qol', { hp: 'rolled' }).add(1, 'serudla', { hp: 'rolled' }).begin('Mísa').next()
  const view = { state: arenaOf(table.state), book: rulebook }
  const dice = seededDice(3)
  const afresh = Array.from({ length: 200 }, () => simulator(view, dice)(1, noOdds()))
  expect(simulator(view, seededDice(3))(200, noOdds())).toEqual(sumOdds(afresh))
})

it('carries nothing over from one fight to the next, whatever the creature does', { timeout: 60_000 }, () => {
  for (const creatureId of Object.keys(rulebook.creatures)) {
    const { state } = sample().do('encounter.addBand', { creatureId, number: 3 })
    const view = { state: arenaOf(state, state.encounterId), book: rulebook }
    const dice = seededDice(3)
    const afresh = Array.from({ length: 12 }, () => simulator(view, dice)(1, noOdds()))
    expect(simulator(view, seededDice(3))(12, noOdds()), creatureId).toEqual(sumOdds(afresh))
  }
})

it('fights the very same fights on plain copies, with nothing remembered', { timeout: 60_000 }, () => {
  const plainCopies = ({ state }) => {
    const saved = JSON.stringify(state)
    return () => JSON.parse(saved)
  }
  const compare = (state, what: string) => {
    const view = { state: arenaOf(state, state.encounterId), book: rulebook }
    const plain = simulator(view, seededDice(3), plainCopies)(12, noOdds())
    expect(simulator(view, seededDice(3))(12, noOdds()), what).toEqual(plain)
  }
  for (const creatureId of Object.keys(rulebook.creatures))
    compare(sample().do('encounter.addBand', { creatureId, number: 3 }).state, creatureId)

  // Every condition that a spell or an item can bring, wearing off in the middle of a fight.
  const conditions = new Map()
  JSON.stringify(rulebook, (_, value) => (value?.kind === 'condition' && conditions.set(value.name, value), value))
  for (const [name, { kind, ...rule }] of conditions) {
    const table = sample().add(8, 'mrur', { hp: 'typical' })
    const targets = Object.keys(table.state.characters)
    compare(table.do('condition.add', { targets, rule: { ...rule, rounds: 2 } }).state, name)
  }
})

it('spreads an Ahoggyá’s attacks over as many foes as bring another', () => {
  const targets = (table: Table) => targetsFor(table.view, table.fight, table.pc('Ana')).map(({ letter }) => letter)
  const rats = (table: Table) => table.add(5, 'Rat', { hp: [9, 2, 5, 7, 8] }).begin('Ana')
  expect(targets(rats(alone()))).toEqual(['b'])
  expect(targets(rats(alone({ species: 'ahoggya' })))).toEqual(['b', 'c', 'd', 'e'])
})

it('takes from the campaign only the fight and its own questions', () => {
  const table = sample().add(1, 'qol').begin('Visán')
  const keep = {
    id: 'k',
    kind: 'keep-spell',
    characterId: table.pc('Visán').id,
    spellId: 'x',
    name: 'X',
    level: 1,
  } as const
  const arena = arenaOf({ ...table.state, prompts: [keep] })
  expect(arena.prompts).toEqual([])
  expect(Object.keys(arena).filter((key) => !(key in encounterStateSchema.shape))).toEqual([])
})
