import { describe, expect, test } from 'vitest'
import { allArticles } from '#game/library/articles'
import { buildOf } from '#game/tirikelu/build'
import { resized, statOf } from '#game/tirikelu/scores'
import { readSheet } from '#game/tirikelu/sheet'
import { mergeSkills } from '#game/tirikelu/skills'
import { rulebook } from '#main/rulebook'
import { found, span, Table } from '../table'
import { built, guest, rich, sheetOf, type Choices, type Traits } from './guests'
import { COSTS, STARRED } from './umpire'

const levels = (table: Table) =>
  Object.fromEntries(readSheet(table.view, sheetOf(table)).skills.map(({ name, level }) => [name, level]))

test('the library holds all 46 traits, at the article’s costs', () => {
  const traits = allArticles(rulebook, new Table().state.own).filter(({ kind }) => kind === 'trait')
  expect(Object.fromEntries(traits.map(({ id, fields }) => [id, fields?.cost]))).toEqual(COSTS)
  expect(traits.filter(({ fields }) => fields?.type === 'advantage')).toHaveLength(28)
  expect(traits.filter(({ fields }) => fields?.type === 'disadvantage')).toHaveLength(18)
  expect(new Set(traits.filter(({ fields }) => fields?.starred).map(({ id }) => id))).toEqual(new Set(STARRED))
})

describe('points', () => {
  test('the article’s Dwarf gains 19', () => {
    const { ledger, scores } = built(['dwarf'], { method: 'rolled', scores: { height: 8, build: 12, comeliness: 15 } })
    expect(scores).toMatchObject({ height: 1, build: 12, comeliness: 6 })
    expect(ledger).toContainEqual({ label: 'Dwarf', points: 19 })
  })

  test('the article’s Gaunt character gains 10', () => {
    const { ledger, scores } = built(['gaunt'], { method: 'rolled', scores: { height: 13, build: 12, comeliness: 15 } })
    expect(scores).toMatchObject({ height: 18, build: 3, comeliness: 10 })
    expect(ledger).toContainEqual({ label: 'Gaunt', points: 10 })
  })

  test.each<[string, number, Traits, Choices?]>([
    ['a step costs or gives one', 10 - 4 + 2, [], { scores: { strength: 15, reasoning: 9 } }],
    ['Size is bought, and rounds down', 10 - 1, [], { scores: { height: 20, build: 5 } }],
    ['a rolled Albino has no refund', 10 - 3 + 2 + 3, ['albino'], { method: 'rolled', scores: { comeliness: 20 } }],
    ['a freak’s lineage pays once', 10 + 5 + 3 + 3, ['deformed', 'very-low-lineage'], { scores: { comeliness: 6 } }],
    ['a clanless freak has none', 10 + 5 + 3 + 6, ['deformed', 'clanless'], { scores: { comeliness: 6 } }],
    ['a literate wizard pays 7', 10 - 7, ['wizard', 'education']],
    ['a rare phobia may be worth less', 11, [{ id: 'phobia', worth: 1 }]],
    ['but never more', 13, [{ id: 'phobia', worth: 9 }]],
    ['each repeat is paid for', 4, ['stealth', 'stealth']],
  ])('%s', (_, left, traits, choices) => expect(built(traits, choices).left).toBe(left))

  test('the campaign’s own prices apply', () => {
    const table = new Table().do('tirikelu.settings', { prices: { stepUp: 3 } })
    expect(built([], { scores: { strength: 13, stamina: 10 } }, table).left).toBe(10 - 6 + 1)
  })

  test('a woman rolls her own dice for 3 points, and a reroll for 1 stands even if worse', () => {
    const table = new Table().do('tirikelu.draft', { sex: 'woman' })
    table.do('tirikelu.method', { method: 'rolled' }, Array(20).fill(5))
    expect(table.thrown).toEqual([...Array(16).fill(10), 6, 6, 6, 6])
    table.do('tirikelu.reroll', { stat: 'stamina' }, [1, 2])
    const { scores, left } = buildOf(table.view, found(table.state.tirikelu.draft, 'a draft'))
    expect(scores).toMatchObject({ strength: 8, dexterity: 11, stamina: 3, reasoning: 10, height: 12, build: 12 })
    expect(left).toBe(6)
  })

  test('setting Size always leaves a Height and Build that make it', () => {
    const { scores } = built([], { scores: { height: 20, build: 5 } })
    for (const size of span(1, 25)) {
      const parts = resized(scores, size, 25)
      expect(statOf({ ...scores, ...parts }, 'size')).toBe(size)
      expect(span(1, 25)).toEqual(expect.arrayContaining(Object.values(parts)))
    }
  })
})

describe('the finished character', () => {
  test.each<[number, Traits, Choices, number[]]>([
    [17, [], {}, [7]],
    [9, ['very-low-clan'], {}, [3]],
    [22, ['medium-clan'], {}, [20]],
    [45, ['high-clan', 'raised-to-low-lineage'], {}, [4, 6]],
    [600, ['very-high-clan', 'raised-to-low-lineage', 'medium-lineage'], { scores: { reasoning: 18 } }, [100]],
    [80, ['high-lineage'], { scores: { reasoning: 14 } }, [10]],
    [45, ['high-lineage', 'very-high-lineage'], { scores: { reasoning: 7 } }, [10]],
    [10, [], { scores: { reasoning: 3 } }, [10]],
    [20, [], { scores: { reasoning: 8 } }, [10]],
    [7, ['low-lineage', 'poverty'], { scores: { reasoning: 18 } }, [3]],
    [5, ['clanless', 'poverty'], { scores: { reasoning: 18 } }, [5]],
    [8 + 12 * 9, ['low-lineage', 'legacy'], {}, [1, 12, 9]],
  ])('has %i káitars with %j', (kaitars, traits, choices, faces) => {
    expect(guest(traits, choices, faces).pc('Ana').coins.kaitars).toBe(kaitars)
  })

  test.each([
    ['cleverness', 60],
    ['mean', 40],
  ] as const)('Intelligence can be %s', (intelligence, kaitars) => {
    const table = rich().do('tirikelu.settings', { intelligence })
    expect(guest([], { scores: { cleverness: 18 } }, [10], table).pc('Ana').coins.kaitars).toBe(kaitars)
  })

  test('has the basic skills, and aptitudes that add up', () => {
    const tongue = (detail: string) => ({ id: 'language-aptitude', detail })
    const traits = [
      'stealth',
      'stealth',
      'streetwise',
      'streetwise',
      tongue('Livyáni'),
      tongue('Salarvyáni'),
      tongue('livyani'),
    ]
    expect(levels(guest(traits, { firstWeapon: 'Dagger' }, [1, 2, 3, 4, 5, 6, 1, 2, 3]))).toEqual({
      ...{ Etiquette: 8, 'Spoken Tsolyáni': 8, Historian: 1, Theologian: 1, Dagger: 1 },
      ...{ Stealth: 10, Streetwise: 11, 'City Lore': 11, Livyáni: 4, Salarvyáni: 2 },
    })
  })

  test('a wizard takes whatever Psychic Reservoir is rolled', () => {
    expect(sheetOf(guest([{ id: 'wizard', vouched: true }], {}, [1, 2])).scores.psychicReservoir).toBe(3)
  })

  test('a package entered late brings its skills and weapons', () => {
    const table = guest([
      { id: 'legionary', vouched: true },
      { id: 'legacy', bequest: 3 },
    ])
    expect(readSheet(table.view, sheetOf(table)).missing).toMatchObject([{ name: 'Legionary' }])
    const legionary = ['Crossbow', 'Etiquette', 'Unarmed combat'].map((name) => ({ name, level: 2, kind: 'general' }))
    table.do('tirikelu.settings', { packages: { legionary } })
    expect(levels(table)).toMatchObject({ Crossbow: 2, Etiquette: 10 })
    expect(readSheet(table.view, sheetOf(table)).equipment).toEqual([
      'Clothes to suit clan and calling',
      'Medium chlén armour',
      'Shield',
      'Steel dagger',
      'Crossbow (chlén or wood), with 20 shots',
    ])
  })

  test('takes a seat, and fights with the values typed', () => {
    const table = guest(['lame'], {}, [], rich().join('Bo'))
    const { id, seat } = table.pc('Ana')
    table.do('body.set', { id, maxHp: 20 }).add(1, 'Thug').begin('Ana').hurt('Ana', 5)
    expect([seat, table.turn, table.pc('Ana').hp]).toEqual([2, 'Ana', 15])
  })

  test('can be edited', () => {
    const table = guest([])
    table.do('tirikelu.edit', { id: table.pc('Ana').id, scores: { reasoning: 10 }, status: null })
    expect(sheetOf(table)).toMatchObject({ scores: { reasoning: 10, strength: 11 } })
    expect(sheetOf(table)).not.toHaveProperty('status')
  })
})

test('levels of one skill add up no higher than a sheet can hold', () => {
  const skill = { name: 'Sword', kind: 'general', level: 600 }
  expect(mergeSkills([skill, skill])).toEqual([{ ...skill, level: 999 }])
})
