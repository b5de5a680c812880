import { expect, it } from 'vitest'
import { openLibrary } from '#game/library/library'
import { searcher } from '#game/library/search'
import { armourDieOf, damageByHd, numberDiceOf, rollHd, rollHp } from '#game/library/stats'
import { rulebook } from '#main/rulebook'
import { loaded, span } from '../table'

const { creature, creatures } = openLibrary(rulebook)

it('deals damage by HD, and a point more for each HD past the table', () => {
  expect(span(1, 12).map(damageByHd).join(' ')).toBe('d4 d6 2d4 d10 d12 d6+d8 2d8 3d6 2d10 d10+d12 d10+d12+1 d10+d12+2')
})

it('gives armour from 3 HD, a size more at each odd HD, up to d12 unless the house lifts the cap', () => {
  const dice = (rule: 'capped' | 'uncapped') => span(1, 18).map((hd) => armourDieOf(creature('bandits'), hd, rule))
  expect(dice('capped').join(' ')).toBe('0 0 4 4 6 6 8 8 10 10 12 12 12 12 12 12 12 12')
  expect(dice('uncapped').slice(10).join(' ')).toBe('12 12 20 20 30 30 30 30')
})

it('rolls HP, or takes 4 or 8 a die, scaled to the HP die', () => {
  expect(rollHp(loaded(1, 8, 3), creature('mnor'), 3)).toBe(12)
  const quick = (id: string) => (['typical', 'maximum'] as const).map((way) => rollHp(loaded(), creature(id), 3, way))
  expect([quick('mnor'), quick('chlen'), quick('kuni')]).toEqual([
    [12, 24],
    [30, 60],
    [2, 2],
  ])
})

it('rolls size on a d6: 1–2 small, 3–5 medium, 6 large', () => {
  expect(span(1, 6).map((face) => rollHd(loaded(face), creature('sro')))).toEqual([5, 5, 9, 9, 9, 13])
})

it('raises rolled HD to a species’ minimum', () => {
  expect(span(1, 4).map((face) => rollHd(loaded(face), creature('ssu'), 'd4'))).toEqual([3, 3, 3, 4])
})

it('brings d6 up to 4 HD, d3 up to 8, one above that, and 2d6 people', () => {
  expect([4, 5, 8, 9].map((hd) => numberDiceOf(creature('sro'), hd))).toEqual(['d6', 'd3', 'd3', '1'])
  expect(numberDiceOf(creature('soldiers'), 2)).toBe('2d6')
})

it.each([
  ['hluss', 'Hlǘss'],
  ['ruun', "Ru'ún"],
  ['PE CHOI', 'Pé Chói'],
  ['pygmy folk', 'Ninín'],
  ['feshnega', 'Feshénga'],
  ['mnor', 'Mnór'],
])('finds “%s” first as %s', (typed, name) => {
  expect(searcher(creatures())(typed)[0]?.name).toBe(name)
})
