import { expect, it } from 'vitest'
import { readAnswer } from '../../../src/renderer/referee/command-line/answers'
import { alone } from '../../game/table'

const [twoDefences] = alone().add(2, 'Thug').begin().asked('defence')

it.each([
  ['0', { choice: '0' }, 'none failed'],
  ['2 failed', { choice: '2' }, '2 failed'],
  ['2', { numbers: [2] }, 'rolled 2 on a die. For the button, type “2 failed”'],
  ['14', { numbers: [14] }, 'rolled 14'],
])('reads “%s” as the answer to two defences', (typed, answer, meaning) => {
  expect(readAnswer(twoDefences, typed)).toMatchObject({ answer, meaning })
})
