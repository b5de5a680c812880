import { expect, it } from 'vitest'
import { find } from '#main/hosts/cli/find'
import { rollMany } from '#main/hosts/cli/roll'

const tables = find('', { kind: 'table' })

it('lists the generators among the tables', () => {
  const missions = ['clan', 'temple', 'legion', 'foreigner'].map((start) => `${start}-mission`)
  expect(tables.map(({ id }) => id)).toEqual(
    expect.arrayContaining(['tribe', 'patron', 'tubeway-station', 'job', 'npc', 'travel-disk', ...missions]),
  )
})

it.each(tables.map(({ id }) => id))('rolls %s into finished words', (id) => {
  for (const { total, text } of rollMany(id, { times: 10, seed: id })) {
    expect(total).toBeTypeOf('number')
    expect(text).toMatch(/\S/)
    expect(text).not.toMatch(/undefined|NaN|\[\[/)
  }
})

it('takes a total, or the dice in order', () => {
  expect(rollMany('patron', { total: 8 })).toMatchObject([{ total: 8, text: expect.stringContaining('Scholar') }])
  expect(rollMany('station = 2 5 8 1 10 12', {})[0].text).toMatch(/Livyánu.*Dlamélish.*Ngóro/)
  expect(() => rollMany('d6 = 1 2', {})).toThrow('Nothing here called for the typed 2')
})

it('gives an article in full, with its fields at the top', () => {
  expect(find('doomkill', {})[0]).toMatchObject({ kind: 'spell', level: 3 })
  const legions = find('', { kind: 'legion' })
  expect(legions).toHaveLength(59)
  expect(legions[0]).toMatchObject({ kind: 'legion', designation: '1st Heavy Infantry', base: 'Sokátis' })
})
