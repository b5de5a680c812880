import { expect, it } from 'vitest'
import { highestSuccess, judge, netEdge, rollD20 } from '#game/dice/d20'
import { loaded } from '../table'

it('passes under the score, passes at a cost on it, and fails above it', () => {
  expect([1, 11, 12, 13, 20].map((face) => judge({ score: 12 }, face))).toEqual([
    'critical',
    'pass',
    'cost',
    'fail',
    'fumble',
  ])
})

it('always passes a natural 1 and fails a natural 20', () => {
  expect([judge({ score: -3 }, 1), judge({ score: 25 }, 20)]).toEqual(['critical', 'fumble'])
  expect([-3, 12, 25].map((score) => highestSuccess({ score }))).toEqual([1, 12, 19])
})

it('keeps the lower die with Advantage and the higher with Disadvantage', () => {
  expect(rollD20(loaded(17, 4), 'advantage')).toBe(4)
  expect(rollD20(loaded(4, 17), 'disadvantage')).toBe(17)
})

it('takes a typed die as the one that was kept', () => {
  expect(rollD20(loaded(), 'advantage', 15)).toBe(15)
})

it('cancels Advantage against Disadvantage', () => {
  expect([netEdge(true, true), netEdge(true, false), netEdge(false, true)]).toEqual([
    undefined,
    'advantage',
    'disadvantage',
  ])
})
