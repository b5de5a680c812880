import { expect, it } from 'vitest'
import { highestSuccess } from '#game/dice/d20'
import { rowNumbers } from '#game/combat/row-numbers'
import { sample } from '../table'

const BLESSED = { name: 'Blessed +1', bonuses: [{ amount: 1, on: ['attack'] }] }

/** Kágesh, of STR 14, against three Mrúr of 1 HD. */
function melee(blessed: string[], defending: boolean) {
  const table = sample().add(3, 'mrur', { hd: 1 })
  table.do('condition.add', { targets: blessed.map((letter) => table.foe(letter).id), rule: BLESSED })
  const { usual, exceptions } = rowNumbers(table.view, table.pc('Kágesh'), table.group(), defending)
  return [
    highestSuccess(usual.melee),
    ...exceptions.map(({ foes, numbers }) => `${foes.map(({ letter }) => letter)}: ${highestSuccess(numbers.melee)}`),
  ]
}

it('names the foe against whom a defence differs', () => {
  expect(melee(['b'], true)).toEqual([14, 'b: 13'])
})

it('changes the number itself where all of them are blessed', () => {
  expect(melee(['a', 'b', 'c'], true)).toEqual([13])
})

it('names nobody where the blessing makes no difference', () => {
  expect(melee(['b'], false)).toEqual([14])
})
