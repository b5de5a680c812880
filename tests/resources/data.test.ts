import { icons } from '@iconify-json/game-icons'
import { describe, expect, it } from 'vitest'
import { HABITATS } from '#game/core/terms'
import { fold } from '#game/core/text'
import type { Table } from '#game/tables/schema'
import { rulebook } from '#main/rulebook'
import bestiary from '#resources/creatures/bestiary.json'
import nonhumans from '#resources/creatures/nonhumans.json'
import people from '#resources/creatures/people.json'

const creatures = Object.values(rulebook.creatures)
const tables = Object.values(rulebook.tables)
const gear = Object.values(rulebook.gear)
const terrains = HABITATS.filter((habitat) => habitat !== 'underworld')

const rowsOf = (id: string): Table['rows'] => rulebook.tables[id]?.rows ?? []
const resultsOf = (id: string) => rowsOf(id).flatMap(({ results = [] }) => results)
const namedBy = (id: string) => resultsOf(id).flatMap((result) => ('creature' in result ? [result.creature] : []))
const span = (first: number, last: number) => Array.from({ length: last - first + 1 }, (_, index) => first + index)
const totalsOf = (id: string) => rowsOf(id).flatMap(({ min, max }) => span(min, max))

/** Names by their HD as printed. The book gives none for the Mihálli or the Nyaggá. */
const PRINTED_HD = {
  '1': 'Chashkéri, Chnéhl, Chólokh, Khéshchal, Kǘni, Kúrgha, Kurukú, Mrúr, Qól',
  '2': 'Nenyélu, Rényu, Shédra',
  '3': "Chlén, Gerednyá, Gíriku, Hurú'u, Mnór, Ngrútha, Shánu'u, Tsóggu, Yéleth",
  '4': "Biridlú, Dnélu, Hyahyú'u, Káyi, Lrí, Marashyálu, Ngáyu, Tletlákha, Voródla, Vringálu",
  '5': "Feshénga, Qáqtla, Thúnru'u",
  '6': "Dlákolel, Tsi'íl, Tsú'uru, Zrné",
  '7': 'Dzór, Hrá',
  '8': "Ghár, Hli'ír",
  '9': 'Qúmqum',
  '10': 'Nshé, Sagún',
  '11': "Ru'ún",
  '16': 'Ngóro',
  '3/6/9': 'Dlaqó',
  '3/6/15': "Mu'ágh",
  '3/8/16': 'Kruá',
  '5/9/13': 'Sró',
  '5/10/15': 'Haqél',
  '5/12/18': 'Sérudla',
  '6/8/10': 'Teqéqmu',
  '6/10/16': 'Akhó',
  '6/12/18': 'Aqáa',
  '1+': 'Hegléth, Hláka, Ninín, Páchi Léi, Tinalíya, Urunén',
  '2+': 'Hlutrgú, Hlǘss, Pé Chói, Vléshga',
  '3+': 'Ahoggyá, Shén, Ssú',
}

describe('creatures', () => {
  it('has the 56 of the bestiary and the 15 nonhumans', () => {
    expect(bestiary).toHaveLength(56)
    expect(nonhumans).toHaveLength(15)
    expect(creatures.filter(({ type }) => type === 'nonhuman')).toHaveLength(15)
  })

  it('gives each the HD that the book prints', () => {
    const printed = Object.entries(PRINTED_HD).flatMap(([hd, names]) => names.split(', ').map((name) => [name, hd]))
    const entered = creatures
      .filter(({ id }) => !people.some((person) => person.id === id))
      .map(({ name, hd, hdIsMinimum }) => [name, hd.join('/') + (hdIsMinimum ? '+' : '')])
    expect(Object.fromEntries(entered)).toEqual({ ...Object.fromEntries(printed), Mihálli: '3+', Nyaggá: '3+' })
  })

  it('owns up to the HD that it assumes', () => {
    const assumed = ['mihalli', 'nyagga', ...people.map(({ id }) => id)]
    expect(assumed.filter((id) => !rulebook.creatures[id]?.houseRule)).toEqual([])
  })

  it('gives each its own emblem from the icon set', () => {
    const emblems = creatures.map(({ emblem }) => emblem)
    expect(emblems.filter((emblem) => !(emblem in icons.icons))).toEqual([])
    expect(new Set(emblems).size).toBe(creatures.length)
  })

  it('has no two names or aliases that a search would confuse', () => {
    const keys = creatures.flatMap(({ name, aliases }) => [name, ...aliases].map(fold))
    expect(new Set(keys).size).toBe(keys.length)
  })

  it('names only real species in abilities', () => {
    const named = creatures
      .flatMap(({ abilities }) => abilities)
      .flatMap((ability) => {
        if (ability.kind === 'breaks') return ability.species ?? []
        return ability.kind === 'unseen' ? (ability.seenBy ?? []) : []
      })
    expect(named).not.toEqual([])
    expect(Object.keys(rulebook.species)).toEqual(expect.arrayContaining(named))
  })

  it.each(HABITATS)('lists %s as a habitat of all that its table names', (habitat) => {
    expect(namedBy(habitat).filter((id) => !rulebook.creatures[id]?.habitats.includes(habitat))).toEqual([])
  })

  it('leaves out of the encounter tables only those that the book does', () => {
    const met = new Set(HABITATS.flatMap(namedBy))
    const unmet = creatures.map(({ id }) => id).filter((id) => !met.has(id))
    expect(unmet.sort().join(' ')).toBe('akho hegleth kheshchal mihalli nyagga pachi-lei tsiil urunen vorodla')
  })
})

describe('tables', () => {
  it('links only to creatures and tables that exist', () => {
    const broken = tables
      .flatMap(({ id }) => resultsOf(id))
      .filter((result) => {
        if ('creature' in result) return !rulebook.creatures[result.creature]
        return 'table' in result && !rulebook.tables[result.table]
      })
    expect(broken).toEqual([])
  })

  it('has six terrains, each under its own heading', () => {
    expect(Object.fromEntries(terrains.map((id) => [id, namedBy(id)[0]]))).toEqual({
      clear: 'chlen',
      forest: 'chnehl',
      jungle: 'chashkeri',
      desert: 'aqaa',
      mountain: 'cholokh',
      water: 'hlutrgu',
    })
  })

  it.each(terrains)('covers a d12 in %s, ending with the nonhumans', (id) => {
    expect(rulebook.tables[id]?.dice).toBe('d12')
    expect(totalsOf(id)).toEqual(span(1, 12))
    expect(rowsOf(id).at(-1)?.results).toEqual([{ table: 'nonhumans' }])
  })

  it('makes every nonhuman as likely', () => {
    expect(totalsOf('nonhumans')).toEqual(span(1, 15))
    expect(namedBy('nonhumans')).toEqual(nonhumans.map(({ id }) => id))
  })

  it('covers 1 to 106 of the underworld in 72 rows, without gap or overlap', () => {
    expect(rowsOf('underworld')).toHaveLength(72)
    expect(totalsOf('underworld')).toEqual(span(1, 106))
  })

  it.each([
    [1, { creature: 'chnehl', number: 'd12', hpDie: 6 }],
    [4, { creature: 'mrur', number: 'd8', hpDie: 10 }],
    [18, { creature: 'ahoggya', number: 'd4', hd: 'd4+2' }],
    [32, { creature: 'muagh', number: 'd4' }],
    [36, { creature: 'tinaliya', number: 'd20', hd: 'd6' }],
    [62, { creature: 'tsuuru', number: 'd6' }],
    [63, { creature: 'sorcerers', number: 'd4', hd: 'd4+3' }],
    [69, { creature: 'thunruu', number: 'd8', hd: '6' }],
    [77, { creature: 'sro', number: '2' }],
    [103, { creature: 'vleshga', number: 'd20', hd: 'd4+5' }],
    [106, { creature: 'hra', number: '2d6' }],
  ])('keeps the underworld’s columns in line at %i', (total, result) => {
    expect(rowsOf('underworld').find(({ max }) => total <= max)?.results).toEqual([result])
  })

  it('rolls a reaction again on 1 and 6', () => {
    expect(totalsOf('reaction')).toEqual(span(1, 8))
    expect(rowsOf('reaction').flatMap(({ min, rollAgain }) => (rollAgain ? [min] : []))).toEqual([1, 6])
  })
})

describe('characters', () => {
  it('has ten species and the N’lǘss', () => {
    expect(Object.keys(rulebook.species)).toHaveLength(11)
  })

  it('has eight classes, with the Hit Dice that the book prints', () => {
    expect(Object.fromEntries(Object.values(rulebook.classes).map(({ id, hitDie }) => [id, hitDie]))).toEqual({
      agent: 6,
      barbarian: 10,
      dilettante: 6,
      priest: 6,
      scout: 8,
      shaman: 6,
      sorcerer: 6,
      warrior: 10,
    })
  })

  it('has the 17 weapons, nine of them missiles, and the staff', () => {
    expect(gear.filter(({ weapon }) => weapon && !weapon.staff)).toHaveLength(17)
    expect(gear.filter(({ weapon }) => weapon?.range)).toHaveLength(9)
    expect(rulebook.gear.staff?.weapon).toMatchObject({ die: 6, staff: true })
  })

  it('has the six armours', () => {
    expect(gear.flatMap(({ armourDie }) => armourDie ?? [])).toEqual([4, 6, 8, 10, 8, 10])
  })
})
