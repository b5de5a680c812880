import { expect, test } from 'vitest'
import { readHitDice } from '#main/importers/hit-dice'
import { read } from './reading'

test.each([
  ['2+1', { hd: [2] }],
  ['6+1**', { hd: [6] }],
  ['2-1', { hd: [2] }],
  ['3d8+3', { hd: [3] }],
  ['½', { hd: [1], hpDie: 4 }],
  ['1/6', { hd: [1], hpDie: 4 }],
  ['1–1 (3hp)', { hd: [1], hpDie: 6 }],
  ['9 to 11', { hd: [9, 10, 11] }],
  ['3/6/15', { hd: [3, 6, 15] }],
  ['3+', { hd: [3], hdIsMinimum: true }],
  ['1 hp', { hd: [1], fixedHp: 1 }],
  ['varies', undefined],
  ['02-Jan', undefined],
  ['101', undefined],
])('Hit Dice of %s', (written, converted) => expect(readHitDice(written)).toEqual(converted))

test('stat lines are found in running text, converted, and kept in the notes', () => {
  const { creatures } =
    read(`In the reeds lurk 2d4 mudlings (AC 6, HD 1-1, #AT 1, D 1-6) and an eel king (AC 5, HD 4+1).
3 Ferry Trolls: AC 4, HD 6+3*, #At 2 claws,
1 bite, Dam 1d4 claw, 2-12 bite, ML 10
HP 20 ☐☐☐☐
Bog Wyrm: AC -1, HD 9 to 11

## Stone toad

A squat thing as big as a cart, whose stare turns people to chalk.

**Armour Class** 4 [15]
**Hit Dice** 6+1** (28hp)
**Attacks** 1 × bite (1d10)

Anything over HD 3 has armour.`)
  expect(creatures).toMatchObject([
    {
      name: 'Mudlings',
      hd: [1],
      hpDie: 6,
      number: '2d4',
      attacks: [{ damage: 'd6' }],
      notes: 'AC 6, HD 1-1, #AT 1, D 1-6',
    },
    { name: 'Eel king', hd: [4] },
    {
      name: 'Ferry Trolls',
      hd: [6],
      attacks: [
        { name: 'Claw', count: 2, damage: 'd4' },
        { name: 'Bite', damage: '2d6' },
      ],
    },
    { name: 'Bog Wyrm', hd: [9, 10, 11] },
    {
      name: 'Stone toad',
      hd: [6],
      attacks: [{ name: 'Bite', damage: 'd10' }],
      notes: expect.stringContaining('6+1**'),
    },
  ])
})

test('a Markdown list gives its creatures, and names the one without Hit Dice', () => {
  const { creatures, doubts, tables } = read(
    '- Mudling (HD 1)\n- **Eel king**: HD 4, shocks\n- Heron, 2 HD\n- Something else',
  )
  expect(creatures.map(({ name, hd }) => `${name} ${hd}`)).toEqual(['Mudling 1', 'Eel king 4', 'Heron 2'])
  expect(doubts).toEqual(['4: Left out “Something else”: it has no Hit Dice.'])
  expect(tables).toEqual([])
})

test('a sheet’s specials stay with the referee, out of the description that players may see', () => {
  const { creatures, doubts } = read(
    'Monster,EHD,HD,AC,Special\nMudling,9,1/2,7,"Poison, slow"\nWisp,1,varies,2,-',
    'x.csv',
  )
  expect(creatures).toMatchObject([
    {
      name: 'Mudling',
      hd: [1],
      description: '',
      abilities: [{ kind: 'reminder', text: 'Poison, slow' }],
      notes: 'EHD: 9; HD: 1/2; AC: 7; Special: Poison, slow',
    },
  ])
  expect(doubts).toEqual(['3: Left out “Wisp”: “varies” is not Hit Dice from 1 to 100.'])
})

test('a stat block that runs down a table takes the name over it', () => {
  const { creatures } = read('## Heron\n| Stat | Value |\n|-|-|\n| Armour Class | 6 |\n| Hit Dice | 2 |')
  expect(creatures).toMatchObject([{ name: 'Heron', hd: [2] }])
})

test('columns that cannot be told are asked about, and read once named', () => {
  const text = 'Mudling,6,1\nEel king,5,4'
  expect(read(text, 'x.csv')).toMatchObject({
    creatures: [],
    tables: [],
    sheets: [{ question: expect.stringContaining('Hit Dice') }],
  })
  expect(read(text, 'x.csv', { 0: { roles: ['name', 'notes', 'hd'] } }).creatures).toMatchObject([
    { name: 'Mudling', hd: [1] },
    { name: 'Eel king', hd: [4] },
  ])
})
