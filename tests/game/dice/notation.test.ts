import { describe, expect, it } from 'vitest'
import { describeFaces, seededDice } from '#game/dice/dice'
import { isNotation, parseNotation } from '#game/dice/notation'
import { rangeOf, roll } from '#game/dice/roll'
import { parseUsageDie, usageAfter } from '#game/dice/usage'
import { loaded, span } from '../table'

describe('notation', () => {
  it.each([
    ['d8', [5], 5, [1, 8]],
    ['2d6+3', [2, 6], 11, [5, 15]],
    [' 2D6 − 1 ', [2, 6], 7, [1, 11]],
    ['d10+d12+6', [10, 1], 17, [8, 28]],
    ['2+d4', [3], 5, [3, 6]],
    ['d6-d4', [1, 4], -3, [-3, 5]],
    ['2d20 × 100', [20, 3], 2300, [200, 4000]],
    ['d%', [100], 100, [1, 100]],
    ['d66', [3, 5], 35, [11, 66]],
    ['7', [], 7, [7, 7]],
    ['2d6+3 adv', [1, 4, 6], 13, [5, 15]],
    ['2d6+3 disadvantage', [1, 4, 6], 8, [5, 15]],
    ['10-d6 adv', [2, 5], 8, [4, 9]],
  ])('reads “%s” with faces %j as %i', (notation, faces, total, range) => {
    expect(roll(loaded(...faces), notation)).toBe(total)
    expect(rangeOf(notation)).toEqual(range)
  })

  it('adds one die in all for an edge, however many terms there are', () => {
    expect(roll(loaded(2, 5, 7), 'd6+d8', 'advantage')).toBe(12)
  })

  it.each(['', 'd', '2d', 'd6+', 'six', '2d6 2', '1.5d6', 'd6x', 'd6++1'])('refuses “%s”', (text) => {
    expect(isNotation(text)).toBe(false)
    expect(() => parseNotation(text)).toThrow('is not a dice roll')
  })

  it('rolls 1,000 dice and no more, and names each limit', () => {
    expect(roll(() => 1, '1000d6')).toBe(1000)
    expect(() => parseNotation('600d6+401d4')).toThrow('at most 1,000 dice')
    expect(() => parseNotation('d0')).toThrow('from 1 to 1,000,000 sides')
    expect(() => parseNotation('d1000001')).toThrow('from 1 to 1,000,000 sides')
  })
})

describe('dice', () => {
  const throws = (seed: number) => {
    const dice = seededDice(seed)
    return span(1, 200).map(() => dice(6))
  }

  it('repeats for one seed, differs for another, and shows every face', () => {
    expect(throws(1)).toEqual(throws(1))
    expect(throws(1)).not.toEqual(throws(2))
    expect(new Set(throws(1))).toEqual(new Set(span(1, 6)))
  })

  it.each([0, 7, 2.5])('refuses a d6 said to show %d', (face) => {
    expect(() => seededDice(1)(6, face)).toThrow(`A d6 cannot show ${face}.`)
  })

  it('lists faces by die', () => {
    expect(
      describeFaces([
        [8, 3],
        [8, 5],
        [4, 2],
      ]),
    ).toBe('d8: 3, 5 · d4: 2')
  })
})

describe('usage dice', () => {
  it.each([
    [30, 20],
    [20, 12],
    [12, 10],
    [10, 8],
    [8, 6],
    [6, 4],
    [4, 0],
  ])('takes Ud%i to %i on a 1 or 2 only', (die, next) => {
    expect([1, 2, 3, die].map((face) => usageAfter(die, face))).toEqual([next, next, die, die])
  })

  it('knows only the dice of the chain', () => {
    expect(['Ud6', ' ud30', 'Ud7', 'd6'].map(parseUsageDie)).toEqual([6, 30, undefined, undefined])
  })
})
