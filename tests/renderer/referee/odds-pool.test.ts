import { afterEach, expect, it, vi } from 'vitest'
import { arenaOf, noOdds } from '#game/campaign/odds/arena'
import { rulebook } from '#main/rulebook'
import { OddsPool } from '../../../src/renderer/referee/odds/pool'
import { sample } from '../../game/table'

const arena = arenaOf(sample().add(14, 'qol').state)

/** A worker that fights a batch only when told to, and wins as many fights as its seed says. */
class Hand {
  onmessage
  readonly waiting = []
  readonly halts = []
  fought = 0

  postMessage(message) {
    ;(message.fights ? this.waiting : this.halts).push(message)
  }

  work() {
    const batch = this.waiting.shift()
    if (!batch) return false
    this.fought += batch.fights
    this.onmessage({ data: { serial: batch.serial, odds: { ...noOdds(), fights: batch.fights, won: batch.seed % 7 } } })
    return true
  }
}

function start() {
  const hands = [new Hand(), new Hand()]
  const pool = new OddsPool(hands)
  const reports = []
  pool.simulate(arena, rulebook, (odds) => reports.push(odds))
  return { hands, pool, reports }
}

function finish(turns: Hand[]) {
  while (turns.map((hand) => hand.work()).includes(true));
}

afterEach(() => vi.restoreAllMocks())

it('gives a quicker worker more of the fights, and the same odds', () => {
  const [even, uneven] = [start(), start()]
  finish(even.hands)
  const [quick, slow] = uneven.hands
  finish([quick, quick, quick, slow])
  expect(quick.fought).toBeGreaterThan(2 * slow.fought)
  expect(uneven.reports.at(-1).fights).toBe(10_000)
  expect(uneven.reports.at(-1)).toEqual(even.reports.at(-1))
})

it('shows an estimate before the last fight is in', () => {
  const { hands, reports } = start()
  finish(hands)
  expect(reports[0].fights).toBeLessThan(2000)
})

it('hands out and reports nothing more once stopped', () => {
  const { hands, pool, reports } = start()
  pool.stop()
  finish(hands)
  expect([reports, hands[0].fought + hands[1].fought < 2000]).toEqual([[], true])
})

it('makes do with the fights that fit in three seconds', () => {
  const now = vi.spyOn(performance, 'now').mockReturnValue(0)
  const { hands, reports } = start()
  now.mockReturnValue(3001)
  finish(hands)
  expect(reports.at(-1).fights).toBe(hands[0].fought + hands[1].fought)
  expect(reports.at(-1).fights).toBeLessThan(10_000)
})

it('halts its workers for an input only while they are fighting, and still finishes', () => {
  const { hands, pool, reports } = start()
  pool.giveWay()
  finish(hands)
  pool.giveWay()
  expect(hands.map(({ halts }) => halts.length)).toEqual([1, 1])
  expect(reports.at(-1).fights).toBe(10_000)
})
