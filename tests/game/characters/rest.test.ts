import { expect, it } from 'vitest'
import { previewRest, type Rest } from '#game/characters/rest'
import { HOUR } from '#game/core/time'
import { alone, type Table } from '../table'

/** At 08:00, with her armour spent, 30 of 50 HP, and 2 CON drained. */
function battered() {
  const table = alone({ class: 'warrior', gear: ['medium-armour'] }).hurt('Ana', 23, {}, [3])
  return table.do('character.edit', { id: table.pc('Ana').id, drained: { CON: 2 }, luckSpent: true })
}
const preview = (table: Table, rest: Rest) => previewRest(table.view, table.pc('Ana'), rest)
const rest = (table: Table, length: Rest = 'rest') => table.do('time.rest', { length })

it('gives back armour, one Hit Die and one point of attribute damage in an hour, as previewed', () => {
  const table = battered()
  expect(preview(table, 'rest')).toEqual(['armour d8', 'd10 HP of 20 lost', '1 CON'])
  rest(table).answer('hit-die', [9])
  expect(table.pc('Ana')).toMatchObject({ hp: 39, drained: { CON: 1 }, luckSpent: true })
  expect([table.state.clock, table.pc('Ana').armourRolled]).toEqual([9 * HOUR, undefined])
})

it('heals once a day, at the rest of the player’s choice', () => {
  const table = rest(rest(battered()).answer('hit-die', 'Not now')).answer('hit-die', [4])
  expect(preview(table, 'sleep')).toEqual([])
  expect(rest(table, 'sleep').prompts()).toEqual([])
  expect([table.pc('Ana').hp, table.state.clock]).toEqual([34, 17 * HOUR])
})

it('renews Luck and the Hit Die at dawn, and refills nothing overnight', () => {
  const table = rest(battered())
    .answer('hit-die', [4])
    .pass(15 * HOUR)
  expect(preview(table, 'sleep')).toEqual(['d10 HP of 16 lost', '1 CON', 'Luck'])
  expect(rest(table, 'sleep').pc('Ana').luckSpent).toBeUndefined()
  expect(table.pc('Ana').hp).toBe(34)
  expect(table.answer('hit-die', [10]).pc('Ana')).toMatchObject({ hp: 44, drained: { CON: 0 } })
})

it('by house rule refills HP in a night, but not in an hour', () => {
  const table = battered().rules({ healing: 'overnight' })
  expect(preview(table, 'sleep')).toContain('all 20 HP')
  expect([rest(table).pc('Ana').hp, rest(table, 'sleep').pc('Ana').hp]).toEqual([30, 50])
})

it('never heals past the maximum', () => {
  expect(rest(alone().hurt('Ana', 2)).answer('hit-die', [6]).pc('Ana').hp).toBe(50)
})

it('previews what will wear off', () => {
  const table = alone()
  table.do('condition.add', { targets: [table.pc('Ana').id], rule: { name: 'Dizzy', rounds: 2 * HOUR } })
  expect([preview(table, 'rest'), preview(table, 'sleep')]).toEqual([[], ['Dizzy ends']])
})

it('makes 42 checks in a night underground, and none in a safe place', () => {
  const below = () => alone().do('place.set', { terrain: 'underworld' })
  expect(below().do('time.rest', { length: 'sleep' }, Array(42).fill(2)).thrown).toHaveLength(42)
  expect(below().do('time.rest', { length: 'sleep', safe: true }).thrown).toEqual([])
})

it('gives nothing back until an interrupted rest is finished', () => {
  const table = battered().do('place.set', { terrain: 'underworld' }).do('time.rest', { length: 'rest' }, [3, 1])
  expect([table.pc('Ana').armourRolled, table.prompts('hit-die')]).toEqual([true, []])
  table.answer('arrival', 'Fight').answer('interrupted', 'Carry on', [2, 2, 2, 2])
  expect([table.state.clock, table.state.fightId, table.prompts('hit-die').length]).toEqual([9 * HOUR, undefined, 1])
})
