import { expect, it } from 'vitest'
import { roll } from '#game/dice/roll'
import { rowOdds } from '#game/tables/odds'
import { found, loaded, span } from '../table'
import { libraryWith, ownTable } from './own'

const underworld = libraryWith().table('underworld')
const closeTo = (chances: number[]) => chances.map((chance) => expect.closeTo(chance, 12))
const chanceFrom = (least: number, depth: number) =>
  found(rowOdds(underworld, depth), 'odds').reduce(
    (sum, each, at) => sum + (underworld.rows[at].min >= least ? each : 0),
    0,
  )

it.each([
  ['2d6', [6, 6]],
  ['d66', [6, 6]],
  ['d4-d6+2', [4, 6]],
  ['d4x10', [4]],
  ['2d4+1 adv', [4, 4, 4]],
  ['d6+d4 dis', [6, 6, 4]],
])('agrees with every way that %s can fall', (dice, sides) => {
  const throws = sides.reduce<number[][]>(
    (all, die) => all.flatMap((faces) => span(1, die).map((face) => [...faces, face])),
    [[]],
  )
  const totals = throws.map((faces) => roll(loaded(...faces), dice))
  const distinct = [...new Set(totals)]
  expect(
    rowOdds(
      ownTable(
        'a',
        dice,
        distinct.map((total) => [total, total]),
      ),
    ),
  ).toEqual(closeTo(distinct.map((total) => totals.filter((each) => each === total).length / totals.length)))
})

it('shares out a gap, and gives open ends to the end rows', () => {
  const rows: [number, number][] = [
    [2, 2],
    [4, 5],
  ]
  expect(rowOdds(ownTable('a', 'd6', rows))).toEqual([expect.closeTo(1 / 3, 5), expect.closeTo(2 / 3, 5)])
  expect(rowOdds(ownTable('a', 'd6', rows, { openEnded: true }))).toEqual(closeTo([2 / 5, 3 / 5]))
})

it('reaches five rows of the underworld at depth 1, and the last six only from depth 11', () => {
  expect(rowOdds(underworld, 1)?.filter(Boolean)).toEqual(closeTo([0.2, 0.2, 0.2, 0.2, 0.2]))
  expect(chanceFrom(85, 10)).toBeCloseTo(0.0003, 4)
  expect(chanceFrom(101, 10)).toBe(0)
  expect(chanceFrom(101, 11)).toBeGreaterThan(0)
})

it('rerolls totals past 106, so that the last row takes over only when twenty tries fail', () => {
  for (const depth of [11, 20, 30, 100]) expect(chanceFrom(1, depth)).toBeCloseTo(1, 9)
  expect(chanceFrom(106, 20)).toBeLessThan(0.08)
  expect(chanceFrom(106, 100)).toBeCloseTo(1, 9)
})

it('gives no odds for dice too many to reckon', () => {
  expect(rowOdds(ownTable('a', '1000d1000', [[1000, 1_000_000]]))).toBeUndefined()
})
