import { encode } from 'iconv-lite'
import { describe, expect, test } from 'vitest'
import { read } from './reading'

describe('Markdown', () => {
  test('gives each table of a file, named by its column, caption or heading', () => {
    const { tables, offered } = read(`---
title: Marsh
---
# The marsh
| dice: 1d4 | Smell |
|---|---|
| 1–3 | Mud |
| **4** | [Smoke](fire.md) |
^smell

*Ferryman’s mood*

| 2d6 | Result |
|--|--|
| 2 or less | Hostile |
| 3-11 | Bored |
| 12+ | Kind |

| Level | Toll |
|--|--|
| 1 | A coin |
| 2 | Two coins |

## Crossing
1. **Hail:** call the ferry.
2. **Pay:** before boarding.
`)
    expect(tables).toEqual([
      ['Smell', 'd4', '1–3 Mud', '4 Smoke'],
      ['Ferryman’s mood', '2d6', '2 Hostile', '3–11 Bored', '12 Kind'],
    ])
    expect(offered).toEqual(['Toll', 'Crossing'])
  })

  test('joins halves, parts neighbours and keeps several result columns together', () => {
    expect(read('## Finds\n|d4|Item|d4|Item|\n|-|-|-|-|\n|1|Net|3|Oar|\n|2|Pot|4|Eel|').tables).toEqual([
      ['Finds', 'd4', '1 Net', '2 Pot', '3 Oar', '4 Eel'],
    ])
    expect(read('|d2|Hat|d2|Boot|\n|-|-|-|-|\n|1|Tall|1|Wet|\n|2|Flat|2|Dry|').tables).toEqual([
      ['Hat', 'd2', '1 Tall', '2 Flat'],
      ['Boot', 'd2', '1 Wet', '2 Dry'],
    ])
    const { tables, bundle } = read(
      '# Boats\n| | | |\n|-|-|-|\n|**d2**|**Hull**|**Sail**|\n|1|Reed|Red|\n|2|Hide|None|',
    )
    expect(tables).toEqual([['Boats', 'd2', '1 Reed | Red', '2 Hide | None']])
    expect(bundle.tables[0]?.notes).toBe('Columns: Hull | Sail')
  })

  test('turns inline dice and links by name into ours', () => {
    const { bundle, doubts } = read(
      '|d2|Omen|\n|-|-|\n|1|`dice: 2d6` [[mrur]]|\n|2|[[Marsh#Omen]] or [[Nowhere|elsewhere]]|',
    )
    const [table] = bundle.tables
    expect(table?.rows.map(({ text }) => text)).toEqual([
      '[[2d6]] [[creature:mrur]]',
      `[[table:${table?.id}]] or elsewhere`,
    ])
    expect(doubts).toEqual([expect.stringContaining('“Nowhere” matches no table')])
  })
})

describe('pasted lists', () => {
  test('join wrapped lines, skip page numbers and unfold columns', () => {
    const { tables, doubts } = read(
      'Rumours (d4)\n1. The well is\nsour\n2. A priest has\n20 feet of rope\n17\n3-4. Rain\nWeather\n1 Sun 3 Hail\n2 Fog 4 Snow',
    )
    expect(tables).toEqual([
      ['Rumours', 'd4', '1 The well is sour', '2 A priest has 20 feet of rope', '3–4 Rain'],
      ['Weather', 'd4', '1 Sun', '2 Fog', '3 Hail', '4 Snow'],
    ])
    expect(doubts).toEqual([expect.stringMatching(/^6: .*page number/)])
  })

  test.each([
    ['plain lines', 'Rain\nFog, thick\n3 eels', ['Notes', 'd3', '1 Rain', '2 Fog, thick', '3 3 eels']],
    ['bullets', 'Sky:\n• Rain\n• Fog', ['Sky', 'd2', '1 Rain', '2 Fog']],
    ['ones all the way down', '1. Rain\n1. Fog\n1. Sun', ['Notes', 'd3', '1 Rain', '2 Fog', '3 Sun']],
    ['one line', '1. Rain 2. Fog 3. Sun', ['Notes', 'd3', '1 Rain', '2 Fog', '3 Sun']],
    ['percentile', '01–05 Rain\n06–97 Fog\n98-00 Sun', ['Notes', 'd100', '1–5 Rain', '6–97 Fog', '98–100 Sun']],
    ['d66', '11-36 Rain\n41-66 Fog', ['Notes', 'd66', '11–36 Rain', '41–66 Fog']],
    ['2d6', '2-6 Rain\n7-12 Fog', ['Notes', '2d6', '2–6 Rain', '7–12 Fog']],
    ['a d10’s zero', '1-9 Rain\n0 Fog', ['Notes', 'd10', '1–9 Rain', '10 Fog']],
  ])('read %s', (_, text, table) => expect(read(text).tables).toEqual([table]))
})

describe('spreadsheets', () => {
  const ROWS = [
    ['d6', 'Stranger'],
    ['1–2', 'A Pé Chói'],
    ['3-5', '"A Thúnru’u, très; loud"'],
    ['6', 'Nobody'],
  ]
  const joined = (separator: string, end = '\r\n') => ROWS.map((cells) => cells.join(separator)).join(end)

  test.each([
    ['UTF-8', joined(',')],
    ['UTF-8 with a mark', `\uFEFF${joined(',')}`],
    ['UTF-16', encode(joined('\t'), 'utf16')],
    ['big-endian UTF-16', encode(joined('\t'), 'utf16be', { addBOM: true })],
    ['Windows-1252', encode(joined(','), 'win1252')],
    ['semicolons', joined(';')],
    ['a declared separator', `sep=;\n${joined(';')}`],
    ['a title row', `From my campaign,\n,\n${joined(',')}`],
    ['blank rows', joined(',', '\n,\n\n')],
    ['an empty first column', `,${joined(',', '\n,')}`],
  ])('read the same in %s', (_, content) => {
    const { tables, doubts } = read(content, 'x.csv')
    expect(tables).toEqual([['Stranger', 'd6', '1–2 A Pé Chói', '3–5 A Thúnru’u, très; loud', '6 Nobody']])
    expect(doubts).toEqual([])
  })

  test.each([
    [
      'as columns',
      'Sky;Smell\nRain;Smoke\nFog;Rot\nSun;',
      [
        ['Sky', 'd3', '1 Rain', '2 Fog', '3 Sun'],
        ['Smell', 'd2', '1 Smoke', '2 Rot'],
      ],
    ],
    [
      'grouped',
      'Table,Roll,Result\nSky,1,Rain\n,2,Fog\nSmell,1-4,Rot',
      [
        ['Sky', 'd2', '1 Rain', '2 Fog'],
        ['Smell', 'd4', '1–4 Rot'],
      ],
    ],
    [
      'stacked',
      'd2,Sky\n1,Rain\n2,Fog\nSmell,\nd4,Result\n1-4,Rot',
      [
        ['Sky', 'd2', '1 Rain', '2 Fog'],
        ['Smell', 'd4', '1–4 Rot'],
      ],
    ],
    ['by weight', 'Sky,Weight\nRain,0.7\nFog,0.3', [['Sky', 'd10', '1–7 Rain', '8–10 Fog']]],
    ['with two columns of rolls', 'Min,Max,Sky\n1,3,Rain\n4,6,Fog', [['Sky', 'd6', '1–3 Rain', '4–6 Fog']]],
    ['without a header', '1-3\tRain\n4-6\tFog', [['x', 'd6', '1–3 Rain', '4–6 Fog']]],
  ])('read tables %s', (_, text, tables) => expect(read(text, 'x.csv').tables).toEqual(tables))

  test('name each doubtful row with its reason', () => {
    expect(read('d8,Sky\n03-Jan,Rain\nfour,Fog\n5,\n6-8,Sun\n8,Hail', 'x.csv').doubts).toEqual([
      '2: “03-Jan” looks like a range that became a date. It is read as 1–3.',
      '3: Left out “four Fog”: “four” is not a roll.',
      '4: Left out roll 5: it has no result.',
      '2: Gap: no row covers 4–5, so it is rolled again.',
      '2: Overlap: two rows cover 8.',
    ])
  })
})

test('Foundry tables are read, old and new, by range rather than weight', () => {
  const old = {
    name: 'Sky',
    formula: '1d4',
    results: [{ type: 0, text: '<p>Rain &amp; [[/r 1d6]] frogs</p>', weight: 1, range: [1, 4] }],
  }
  const current = {
    name: 'Day',
    formula: '1d6',
    results: [
      { type: 'text', name: '', description: 'Calm', weight: 1, range: [1, 5] },
      { type: 'document', name: 'Sky', description: '', weight: 1, range: [6, 6] },
    ],
  }
  const { tables, bundle } = read(JSON.stringify([old, current]), 'x.json')
  expect(tables).toEqual([
    ['Sky', 'd4', '1–4 Rain & [[1d6]] frogs'],
    ['Day', 'd6', '1–5 Calm', `6 [[table:${bundle.tables[0]?.id}]]`],
  ])
})

test.each([
  ['', 'is empty'],
  ['%PDF-1.7', 'is not text'],
  ['{"name": "Sky", "resu', 'is not valid JSON'],
  ['{"format": "petal-screen-pack", "version": 2}', 'a newer Petal Screen'],
])('refuses %j', (text, reason) => expect(() => read(text)).toThrow(reason))

test('refuses more than 20 MB', () => expect(() => read(Buffer.alloc(20 * 2 ** 20 + 1))).toThrow('at most 20 MB'))

describe('the referee’s own text', () => {
  const WRITTEN = 'A sign: <b>Keep out</b> &amp; [see](below) C:\\*'

  test.each([
    ['Signs.txt', `1. ${WRITTEN}\n2. Fog`],
    ['Signs.txt', `${WRITTEN}\nFog`],
    ['Signs.csv', `d2,Result\n1,${WRITTEN}\n2,Fog`],
    ['Signs.csv', `1. ${WRITTEN}\n2. Fog`],
  ])('stays as written in %s', (name, content) => {
    expect(read(content, name).tables).toEqual([['Signs', 'd2', `1 ${WRITTEN}`, '2 Fog']])
  })

  test('keeps its tags in Markdown, where only a line break is one', () => {
    const { tables } = read('| d2 | Result |\n|-|-|\n| 1 | <b>Keep</b><br>[out](x) |\n| 2 | Fog |', 'Signs.md')
    expect(tables).toEqual([['Signs', 'd2', '1 <b>Keep</b>\nout', '2 Fog']])
  })

  test('loses its tags, and nothing else, in Foundry’s HTML', () => {
    const results = [{ type: 0, text: '<h2>Sign</h2><details>[see](below) &lt;here&gt;</details>', range: [1, 1] }]
    expect(read(JSON.stringify({ name: 'Signs', results })).tables[0]?.[2]).toBe('1 Sign\n[see](below) <here>')
  })
})

test('a long CSV keeps its quoted cells and its line numbers across the pauses in reading it', () => {
  const rows = Array.from({ length: 5000 }, (_, at) => `${at + 1},"Rain, then\nfog ${at + 1}"`)
  const { bundle, doubts } = read(['Roll,Result', ...rows, 'x,Sleet'].join('\n'), 'Sky.csv')
  expect(bundle.tables[0]?.rows.map(({ text }) => text)).toEqual(rows.map((_, at) => `Rain, then\nfog ${at + 1}`))
  expect(doubts).toEqual(['10002: Left out “x Sleet”: “x” is not a roll.'])
})

describe('files as people save them', () => {
  const SKY = [['Sky', 'd6', '1–2 Rain', '3–6 Fog']]
  const results = [
    { type: '0', text: 'Rain', range: ['1', '2'] },
    { type: '0', text: 'Fog', range: ['3', '6'] },
  ]

  test.each([
    ['in a code fence', '```csv\nd6,Result\n1-2,Rain\n3-6,Fog\n```\n'],
    ['with spaces that do not break', '1 - 2 Rain\n3 - 6 Fog'.replaceAll(' ', '\u00a0')],
    ['with a point after whole numbers', 'From,To,Result\n1.0,2.0,Rain\n3.0,6.0,Fog'],
    ['with weights as exponents', 'Result\tWeight\nRain\t2E-01\nFog\t4E-01'],
    ['with two rows of headers', 'Sky\td6\nResult\tWeight\nRain\t2\nFog\t4'],
    ['with numbers as text', JSON.stringify({ name: 'Sky', formula: '1d6', results })],
    [
      'exported, then retyped',
      'TABLE, DICE, FROM, TO, RESULT, PETAL SCREEN DETAILS\nSky, d6, 1.0, 2.0, Rain, \n \nSky , , 3, 6, Fog, ',
    ],
  ])('read the same %s', (_, content) => expect(read(content, 'Sky')).toMatchObject({ tables: SKY, doubts: [] }))

  test('say how a doubtful weight was read, and leave out a sum', () => {
    const { tables, doubts } = read('Sky;Weight\nRain;1,200\nFog;1 000\nTotal;2200', 'x.csv')
    expect(tables).toEqual([['Sky', 'd2200', '1–1200 Rain', '1201–2200 Fog']])
    expect(doubts).toEqual([
      '2: The weight “1,200” could hold thousands or a fraction. It is read as 1200.',
      '4: Left out “Total”, which looks like a sum.',
    ])
  })

  test('give up their stat lines whatever their spaces', () => {
    const { creatures } = read('Cave ogre: AC 5, HD 4+1, MV 90'.replaceAll(' ', '\u00a0'))
    expect(creatures).toMatchObject([{ name: 'Cave ogre', hd: [4] }])
  })

  test('are told where their JSON goes wrong', () => {
    expect(() => read('{\n"name": "Sky",\n, "results": []}', 'x.json')).toThrow('Look at line 3')
  })

  test('name the rows that left an exported table empty', () => {
    const { doubts } = read('Table,Dice,From,To,Result,Petal Screen details\nSky,d6,one,6,Rain,', 'x.csv')
    expect(doubts[0]).toBe('2: Left out “Rain”: “one” is not a roll.')
  })
})
