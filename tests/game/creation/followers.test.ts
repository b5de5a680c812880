import { expect, test } from 'vitest'
import { found, Table } from '../table'

test('a follower heals by a Hit Die, in the fight too, and never past full', () => {
  const table = new Table().do('follower.add', { name: 'Dzái', maxHp: 8 })
  const id = found(Object.keys(table.state.followers)[0], 'a follower')
  table.do('follower.edit', { id, hp: 2 }).do('follower.heal', { id }, [5])
  expect(table.log).toEqual(['Dzái heals 5, HP 2 → 7'])
  table.do('fight.add', { creature: 'mrur', count: 1 }).do('follower.join', { id }).do('follower.heal', { id }, [8])
  const { hp, foeId = '' } = found(table.state.followers[id], 'the follower')
  expect([hp, table.state.foes[foeId]?.hp]).toEqual([8, 8])
  expect(() => table.do('follower.heal', { id })).toThrow('unhurt')
})
