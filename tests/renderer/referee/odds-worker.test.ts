import { beforeAll, beforeEach, expect, it, vi } from 'vitest'
import { arenaOf, noOdds } from '#game/campaign/odds/arena'
import { simulator } from '#game/campaign/odds/simulate'
import { roughDice } from '#game/dice/dice'
import { rulebook as book } from '#main/rulebook'
import { sample } from '../../game/table'

const arena = arenaOf(sample().add(14, 'qol').state)
const replies = []
const send = (data) => globalThis.onmessage({ data })
const replied = () => vi.waitUntil(() => replies.length, { timeout: 20_000 })

beforeAll(async () => {
  vi.stubGlobal('onmessage', null)
  vi.stubGlobal('reportError', (error) => replies.push(error))
  vi.stubGlobal('postMessage', (reply) => replies.push(reply))
  await import('../../../src/renderer/referee/odds/worker')
})
beforeEach(() => void replies.splice(0))

it('gives the same odds when it is halted on the way', async () => {
  send({ serial: 1, seed: 7, fights: 200, book, arena })
  send({ serial: 1 })
  await replied()
  const dice = roughDice()
  dice.reseed(7)
  expect(replies).toEqual([{ serial: 1, odds: simulator({ state: arena, book }, dice)(200, noOdds()) }])
})

it('drops a batch under way for a newer fight', async () => {
  send({ serial: 2, seed: 0, fights: 1e9, book, arena })
  await new Promise((resolve) => setTimeout(resolve, 10))
  send({ serial: 3, seed: 0, fights: 5, arena })
  await replied()
  expect(replies.map(({ serial, odds }) => [serial, odds.fights])).toEqual([[3, 5]])
})
