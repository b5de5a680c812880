import { describe, expect, it } from 'vitest'
import { rulebook } from '#main/rulebook'
import { found, span } from '../table'
import { Desk } from './desk'

describe('a tribe', () => {
  const tribe = (...faces: number[]) => new Desk('tribe').roll(...faces).words

  it('opens with a d4, d6, d8, d10 and d12', () => {
    expect(tribe(2, 4, 7, 5, 8)).toMatchObject({
      food: 'Herding',
      power: 'Matriarchal',
      homeland: 'Islands',
      marriage: 'Plural marriage, with several husbands',
      disaster: 'Volcano',
    })
  })

  it('comes from two different terrains on an 8', () => {
    expect(tribe(1, 1, 8, 1, 1, 8, 2, 2, 8, 6).homeland).toBe('Desert and Mountains')
  })

  // After the opening five: age on 2d12+14, parents, siblings, spouses, children.
  it.each([
    ['monogamy at 38', [1, 1], [12, 12, 1, 1, 8, 6], [2, 0, 1, 5]],
    ['several wives at 20', [1, 5], [3, 3, 3, 6, 6, 8, 1], [4, 12, 1, 0]],
    ['group marriage at 35', [6, 8], [10, 11, 1, 2, 2, 2, 7, 3], [3, 2, 3, 4]],
    ['two spouses at 30', [4, 5], [8, 8, 1, 2, 2, 7, 3], [2, 2, 2, 1]],
    ['no marriage at 31', [6, 9], [8, 9, 3, 3, 4], [2, 4, 0, 3]],
  ])('makes a family under %s', (_, [power, marriage], faces, family) => {
    const { parents, siblings, spouses, children } = tribe(1, power, 1, marriage, 1, ...faces)
    expect([parents, siblings, spouses, children].map(Number)).toEqual(family)
  })
})

describe('a patron', () => {
  const patron = (...faces: number[]) => new Desk('patron').roll(...faces)

  it.each([
    [[1, 2, 4], /^Foreigner .* from Ghatón$/, '4 guards'],
    [[2, 3, 4], /^Imperial agent$/, '7 guards'],
    [[3, 5, 1, 1], /^5 merchants$/, '2 guards'],
    [[4, 6, 6], /^Noble$/, '12 guards'],
    [[5, 9, 2, 3], /5 Urunén$/, 'None'],
    [[6, 9, 2], /^Priest of Sárku$/, '2 guards'],
    [[7, 20, 6], /^Priest of Hriháyal$/, '6 guards'],
    [[8], /^Scholar$/, '1 guard'],
    [[9, 4, 5], /^Military officer$/, '9 soldiers'],
    [[10, 1], /^Sorcerer$/, '1 guard'],
  ])('reads %j', (faces, who, retinue) => {
    expect(patron(...faces).words).toMatchObject({ patron: expect.stringMatching(who), retinue })
  })

  it('is named in the manner of their own people', () => {
    expect(patron(4).words.name).toMatch(/ hi/)
    expect(rulebook.nameLists['shen-name'].names).toContain(patron(5, 7).words.name)
  })

  it('becomes a card or allies, with the retinue as typed', () => {
    const desk = patron(10).change('retinue', { text: '2 old guards' }).change('name', { text: 'Qárras' })
    expect(desk.meet().map(({ creature, number }) => [creature.value.id, number.value])).toEqual([
      ['sorcerers', 1],
      ['warriors', 2],
    ])
    desk.do('generator.allies', { id: desk.id })
    expect(Object.values(desk.state.followers).map(({ name }) => name)).toEqual(['Qárras', 'Warriors 1', 'Warriors 2'])
  })
})

it('offers a job from the table of its starting point', () => {
  const desk = new Desk('job').roll().change('start', { text: 'legion' }).change('mission', { total: 4 })
  expect(desk.words).toMatchObject({ start: 'Legion', mission: expect.stringContaining('Qadárni') })
  expect(desk.change('sponsor', { total: 59 }).words.sponsor).toBe('Squadrons of Tlanéno the Steersman (3rd Marines)')
  desk.change('start', { total: 4 }).change('mission', { total: 2 })
  expect(desk.words.sponsor).toBeUndefined()
  expect(desk.words.mission).toContain('Hirilákte')
})

describe('a ready NPC', () => {
  it('keeps to the rules of clan and class', () => {
    for (const seed of span(1, 40)) {
      const { species, class: calling, clan: clanName, stats } = new Desk('npc', seed).roll().words
      const clan = Object.values(rulebook.clans).find(({ name }) => name === clanName)
      expect(!!clan).toBe(species === 'Human' && !['Barbarian', 'Shaman'].includes(calling))
      if (calling === 'Dilettante') expect(clan?.min).toBeGreaterThanOrEqual(78)
      expect(stats).toMatch(/^\d+ HP; .*STR \d+, DEX \d+/)
    }
  })

  it('is rolled around what is locked', () => {
    const desk = new Desk('npc').roll(1).change('class', { text: 'Priest' }).change('deity', { text: 'sarku' })
    desk.change('clan', { total: 1 }).lock('clan').lock('deity')
    for (const turn of span(1, 15))
      expect(desk.roll().words, `roll ${turn}`).toMatchObject({
        species: 'Human',
        clan: 'Wicker Image',
        deity: 'Sárku',
      })
  })

  it('fights with the stats that are written', () => {
    const desk = new Desk('npc').roll().change('level', { text: '3' })
    const [band] = desk.change('stats', { text: '17 HP; armour d8; steel mace d10' }).meet()
    expect(band).toMatchObject({
      hd: { value: 3 },
      members: { value: [{ hp: 17 }] },
      creature: { value: { name: desk.words.name, armourDie: 8, attacks: [{ name: 'steel mace', damage: 'd10' }] } },
    })
  })
})

describe('results', () => {
  it('last only until the next roll, unless kept', () => {
    const desk = new Desk('clan').roll(1).roll(3)
    desk.do('generator.keep', { id: desk.id }).roll(5)
    const texts = Object.values(desk.state.generated).map(({ parts }) => parts[0].text)
    expect(texts).toEqual(['Collar of Bronze', 'Granite Lintel'])
    const kept = found(Object.keys(desk.state.generated)[0], 'the kept result')
    desk.do('generator.open', { id: kept }).do('generator.discard', { id: kept })
    expect([desk.state.generated, desk.state.generatedLast]).toEqual([{}, {}])
  })

  it.each([
    [() => new Desk('tribe').do('generator.roll', { sourceId: 'tribe', total: 3 }), 'several dice'],
    [() => new Desk('tubeway-station').roll(5), 'A d4 cannot show 5'],
    [() => new Desk('nothing').roll(), 'There is no table'],
    [() => new Desk('clan').roll().meet(), 'names no creatures'],
    [() => new Desk('patron').roll().change('patron', { total: 11 }), 'has no row 11'],
  ])('refuse what cannot be (%#)', (act, message) => expect(act).toThrow(message))
})

it('rolls again for a unique artifact that has been found', () => {
  const desk = new Desk('artifact').join('Mísa')
  const artifacts = Object.values(rulebook.magicItems).filter(({ kind }) => kind === 'artifact')
  const at = artifacts.findIndex(({ unique }) => unique)
  desk.do('magic.giveItem', { characterId: desk.pc('Mísa').id, id: artifacts[at].id })
  expect(desk.roll(at + 1, at + 2).words.result).toBe(artifacts[at + 1].name)
  expect(desk.change('result', { total: at + 1 }).words.result).toBe(artifacts[at].name)
})
