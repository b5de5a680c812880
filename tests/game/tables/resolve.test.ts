import { describe, expect, it } from 'vitest'
import { fold } from '#game/core/text'
import type { Dice } from '#game/dice/dice'
import { rollInWords } from '#game/encounters/text'
import { openLibrary } from '#game/library/library'
import { settleRow } from '#game/tables/resolve'
import { lookUp, rollTable } from '#game/tables/rows'
import { tableSchema } from '#game/tables/schema'
import { rulebook } from '#main/rulebook'
import { found, loaded, span } from '../table'

const library = openLibrary(rulebook)
const underworld = library.table('underworld')
const lowest: Dice = () => 1
const highest: Dice = (sides) => sides
const result = (dice: Dice, tableId: string, total: number) => rollInWords({ dice, library }, tableId, { total })
const met = (dice: Dice, tableId: string, total: number) =>
  found(result(dice, tableId, total).creatures?.[0], 'a creature')

const PEOPLE = 'Nobles, Bandits, Merchants, Priests/Sorcerers, Soldiers, Peasants'

/** Totals 1 to 11. A 12 is always nonhumans. */
const TERRAINS = {
  clear: "Chlén, Dnélu, Hyahyú'u, Kurukú, Mnór, Hmá/Hmélu, Nobles, Merchants, Priests/Sorcerers, Soldiers, Peasants",
  forest: `Chnéhl/Kǘni, Chólokh/Rényu, Dlákolel/Sérudla, Dzór/Vringálu, Feshénga/Zrné, ${PEOPLE}`,
  jungle: `Chashkéri/Lrí, Feshénga/Ngrútha, Ghár/Qáqtla, Gíriku/Shánu'u, Káyi/Tletlákha, ${PEOPLE}`,
  desert: `Aqáa, Mnór, Oasis, Nomads, Adventurers, ${PEOPLE}`,
  mountain: `Chólokh/Rényu, Dlákolel/Sró, Gerednyá/Teqéqmu, Hyahyú'u/Vringálu, Kúrgha/Zrné, ${PEOPLE}`,
  water:
    "Hlutrgú/Nenyélu, Chashkéri/Ngrútha, Ghár/Qáqtla, Haqél/Tletlákha, Kruá/Tsóggu, Mu'ágh/Hlǘss, " +
    'Shipwreck/Battle, Nobles, Merchants, Priests/Sorcerers, Soldiers',
}

/** The book's four columns: roll, encounter, number appearing, HD. */
const UNDERWORLD = `
  1-2 Chnéhl d12 1d6 | 3-4 Mrúr d8 1d10 | 5-6 Shédra d8 2 | 7-8 Qól d10 1d10
  9-10 Hurú'u d10 3 | 11-12 Kúrgha d12 1 | 13 PéChói d4 d4 | 14 Warriors d6 d4
  15 Priests d4 d4 | 16 Vléshga d6 d4 | 17 Sorcerers d4 d4 | 18 Ahoggyá d4 2+d4
  19-20 Shén d6 2+d4 | 21-22 Ssú d4 d4 | 23-24 Hlǘss d6 d4 | 25-26 Hláka d4 d4
  27-28 Hlutrgú d6 2 | 29-30 Warriors d6 2+d4 | 31 Priests d4 2+d4 | 32 Mu'ágh d4 3/6/15
  33 Sorcerers d4 d4 | 34 Dlaqó d6 3/6/9 | 35 Bandits d12 d4 | 36 Tinalíya d20 d6
  37-38 Ninín d12 d4+2 | 39-40 Ngáyu d4 4 | 41-42 Biridlú d4 4 | 43-44 Káyi d4 4
  45-46 Tsú'uru d4 6 | 47-48 Marashyálu 1 4 | 49 Thunrú'u d6 5 | 50 Warriors d4 d4+3
  51 Priests d4 d4+3 | 52 Qól d20 1d10 | 53 Nshé 1 10 | 54 Sorcerers d4 d4+3
  55-56 Yéleth 1 3 | 57-58 Nshé 1 10 | 59-60 Priests d4 d4+5 | 61-62 Tsú'uru d6 6
  63-64 Sorcerers d4 d4+3 | 65-66 Hrá d4 7 | 67 Nobility 1 d4+7 | 68 Káyi d6 4
  69 Thunrú'u d8 6 | 70 Biridlú d6 4 | 71 Sró 1 5/9/13 | 72 Warriors d12 d4+5
  73-74 Hrá d6 7 | 75-76 Qúmqum 1 9 | 77-78 Sró 2 5/9/13 | 79-80 Ru'ún 1 11
  81-82 Hli'ír d4 8 | 83-84 Warriors d6 d4+5 | 85 Sagún 1 10 | 86 Sorcerers d4 d4+5
  87 Ssú d6 d4+5 | 88 Nshé 1 10 | 89 Hlǘss d12 d6+4 | 90 Ahoggyá d6 d4+5
  91-92 Ru'ún d4 11 | 93-94 Ngóro 1 16 | 95-96 Aqáa 1 6/12/18 | 97-98 Nobility d4 d4+8
  99 Priests d4 d4+8 | 100 Sorcerers d4 d4+8 | 101 Nshé 1 10 | 102 Ssú d12 d6+6
  103 Vléshga d20 d4+5 | 104 Sagún d4 10 | 105 Qúmqum 1 9 | 106 Hrá 2d6 7
`
  .trim()
  .split(/\s*[|\n]\s*/)
  .map((row) => row.split(' '))

const LEAST_HD: Record<string, number> = { PéChói: 2, Vléshga: 2, Hlǘss: 2, Ssú: 3 }

/** The least and most of a printed figure such as `2+d4`, `2d6` or `5/9/13`. */
function ends(figure: string) {
  if (figure.includes('/')) return figure.split('/').map(Number).toSpliced(1, 1)
  const total = (face: (sides: number) => number) =>
    figure.split('+').reduce((sum, term) => {
      const [count, sides] = term.split('d')
      return sum + (sides ? Number(count || 1) * face(Number(sides)) : Number(count))
    }, 0)
  return [total(() => 1), total((sides) => sides)]
}

describe.each(Object.entries(TERRAINS))('%s terrain', (id, printed) => {
  it('gives the printed result for each total, either side of the coin', () => {
    const named = (dice: Dice, total: number) => {
      const { creatures, text } = result(dice, id, total)
      return creatures?.[0]?.name ?? text
    }
    const rows = span(1, 11).map((total) => [...new Set([named(lowest, total), named(highest, total)])].join('/'))
    expect(rows.join(', ')).toBe(printed)
  })

  it('gives one of the nonhumans on a 12', () => {
    expect([met(lowest, id, 12).name, met(highest, id, 12).name]).toEqual(['Ahoggyá', 'Vléshga'])
  })
})

it('resolves all 15 nonhumans', () => {
  expect(new Set(span(1, 15).map((total) => met(lowest, 'nonhumans', total).id)).size).toBe(15)
})

describe('the underworld', () => {
  it.each(UNDERWORLD)('%s: %s, %s of them, HD %s', (totals, printed, number, hd) => {
    const [first, last = first] = totals.split('-').map(Number)
    // `1d6` and `1d10` are one Hit Die of that size.
    const hpDie = /^1d(\d+)/.exec(hd)?.[1]
    for (const total of span(first, last)) {
      const both = [met(lowest, 'underworld', total), met(highest, 'underworld', total)]
      const { name, aliases } = library.creature(both[0].id)
      expect([name, ...aliases].map(fold)).toContain(fold(printed))
      expect(both.map((band) => band.number)).toEqual(ends(number))
      expect(both.map((band) => band.hd)).toEqual(
        hpDie ? [1, 1] : ends(hd).map((end) => Math.max(end, LEAST_HD[printed] ?? 1)),
      )
      if (hpDie) expect(both[1].hp[0]).toBe(Number(hpDie))
    }
  })

  it.each([1, 2, 6, 10])('sums a d10 for each of %i levels', (depth) => {
    expect([lowest, highest].map((dice) => rollTable(dice, underworld, depth).total)).toEqual([depth, depth * 10])
  })

  it('rolls again when the sum passes 106', () => {
    expect(rollTable(loaded(...Array(11).fill(10), ...Array(11).fill(5)), underworld, 11).total).toBe(55)
  })

  it('settles for 106 after twenty tries', () => {
    let thrown = 0
    const tens = () => (thrown++, 10)
    expect(rollTable(tens, underworld, 12).total).toBe(106)
    expect(thrown).toBe(20 * 12)
  })

  it.each([0, 107])('has no row %i to look up', (total) => {
    expect(() => lookUp(underworld, total)).toThrow('it runs from 1 to 106')
  })
})

describe('reactions', () => {
  it.each([
    [2, /away/],
    [3, /trade/],
    [4, /Help/],
    [5, /friends/],
    [7, /reinforcements/],
    [8, /kill/],
  ])('reads %i as %s', (total, words) => {
    expect(result(loaded(), 'reaction', total).text).toMatch(words)
  })

  it.each([
    [1, /^Flee, then: .*trade$/],
    [6, /trick, then: .*trade$/],
  ])('follows a %i with one more, rerolling 1s and 6s', (total, words) => {
    expect(result(loaded(6, 1, 3), 'reaction', total).text).toMatch(words)
  })
})

it('follows tables 20 deep and no deeper', () => {
  const chainOf = (length: number) => (id: string) => {
    const depth = Number(id.slice(1))
    const results = [depth < length ? { table: `t${depth + 1}` } : { scene: 'The end' }]
    return tableSchema.parse({ id, name: id, dice: '1', rows: [{ min: 1, max: 1, text: '', results }] })
  }
  const follow = (length: number) => settleRow(lowest, chainOf(length), chainOf(length)('t0').rows[0])
  expect(follow(20)).toEqual({ scene: 'The end' })
  expect(() => follow(21)).toThrow('at most 20 deep')
})
