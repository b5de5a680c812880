import { describe, expect, it } from 'vitest'
import type { CommandArgs } from '#game/campaign/commands'
import { loadOf } from '#game/characters/equipment'
import { problemsOf } from '#game/creation/progress'
import type { Part } from '#game/creation/terms'
import { found, span, Table } from '../table'

const TENS = { STR: 10, DEX: 10, CON: 10, INT: 10, PSY: 10, CHA: 10 }
const drafting = (choices: CommandArgs<'draft.choose'>, table = new Table()) => table.do('draft.choose', choices)
const typed = (table: Table, part: Part, faces: number[], nameList?: string) =>
  found(table.do('draft.roll', { part, wholeTable: true, nameList }, faces).state.draft, 'a draft')
const problems = (table: Table) => problemsOf(table.view, table.state.draft ?? {}).map(({ text }) => text)
const finished = (table: Table) => Object.values(table.do('draft.rollRest').do('draft.finish').state.characters)[0]
const party = (table: Table, count: number) => {
  for (let left = count; left > 0; left--) table.do('character.random')
  return Object.values(table.state.characters)
}

describe('the steps', () => {
  it('rolls attributes with the species’ extra dice', () => {
    const faces = [
      [1, 4, 6],
      [1, 4, 6],
      [2, 2],
      [3, 3],
      [2, 5, 5],
      [6, 6],
    ].flat()
    const draft = typed(drafting({ species: 'shen' }), 'scores', faces)
    expect(draft.rolled).toEqual({ STR: 13, DEX: 8, CON: 7, INT: 9, PSY: 10, CHA: 15 })
  })

  it('swaps before it applies modifiers', () => {
    const table = drafting({ species: 'nluss', rolled: { ...TENS, DEX: 5, CHA: 15 }, swap: ['DEX', 'CHA'] })
    expect(finished(table).scores).toEqual({ ...TENS, DEX: 13, INT: 8, CHA: 5 })
  })

  it('reads typed dice on the book’s tables', () => {
    const table = new Table()
    expect(typed(table, 'species', [7]).species).toBe('pe-choi')
    expect(typed(table, 'species', [1]).clan).toBeUndefined()
    const clans = [1, 29, 30, 77, 78, 100].map((face) => typed(table, 'clan', [face]).clan)
    expect(clans).toEqual([
      'wicker-image',
      'open-sepulcher',
      'iron-fist',
      'green-bough',
      'staff-of-beneficence',
      'tlakotani',
    ])
    expect(typed(table, 'deity', [18]).deity).toBe('gruganu')
    expect(typed(table, 'name', [39, 100], 'male-name').name).toBe('Kágesh hiZhnáyu')
    expect(typed(table, 'name', [61, 1], 'female-name').name).toBe('Qiláin hiAmiyála')
  })

  it('gives a Priest six language tests and others three', () => {
    const start = { species: 'human', rolled: { ...TENS, INT: 8, PSY: 12 } }
    expect(typed(drafting({ ...start, class: 'priest' }), 'passes', [8, 9, 12, 13, 1, 20]).passes).toBe(3)
    expect(drafting({ ...start, class: 'sorcerer' }).do('draft.roll', { part: 'passes' }).thrown).toEqual([20, 20, 20])
  })

  it('adds two rolled Hit Dice for the Powerful', () => {
    expect(typed(drafting({ species: 'ahoggya', class: 'warrior' }), 'hp', [3, 11]).hp).toBe(12 + 14)
  })

  it('says what must come first, and what is missing', () => {
    expect(() => new Table().do('draft.roll', { part: 'scores' })).toThrow('Settle the species first.')
    expect(() => drafting({ species: 'hlaka' }).do('draft.finish')).toThrow(/Still to settle: attributes, deity, class/)
    expect(() => drafting({ class: 'bard' })).toThrow('There is no class “bard”.')
  })

  it('drops a class’s picks and kit with the class', () => {
    const table = drafting({ class: 'agent' }).do('draft.rollRest').do('draft.choose', { class: 'warrior' })
    expect(Object.keys(table.state.draft ?? {}).filter((key) => ['talent', 'kit', 'gear'].includes(key))).toEqual([])
  })
})

describe('illegal choices', () => {
  it.each<[CommandArgs<'draft.choose'>, string]>([
    [{ species: 'hegleth', class: 'shaman' }, 'A Shaman casts spells, and this species cannot.'],
    [{ clan: 'open-hand', class: 'barbarian' }, 'A Barbarian must be a foreigner, with no clan.'],
    [{ clan: 'golden-lintel', class: 'dilettante' }, 'A Dilettante needs a clan of High status or better.'],
    [{ species: 'nluss', clan: 'open-hand' }, 'Only the humans of Tsolyánu have clans.'],
    [{ clan: 'blue-kirtle', deity: 'sarku' }, 'Blue Kirtle worships only Avánthe, Cohorts included.'],
    [
      { class: 'agent', talent: 'martial-arts' },
      'Martial Arts Training is for foreigners and followers of Thúmis or Ksárul.',
    ],
    [{ class: 'scout', passes: 1, languages: ['llyani'] }, 'Llyáni is ancient, and this class must learn it in play.'],
    [{ rolled: { ...TENS, CON: 16 } }, '2d6+3 cannot give CON 16.'],
  ])('%j says why', (choices, why) => expect(problems(drafting(choices))).toEqual([why]))

  it('treats “mostly” as advice, and a Cohort as the god’s', () => {
    expect(problems(drafting({ clan: 'green-opal', deity: 'hnalla' }))).toEqual([])
    expect(problems(drafting({ clan: 'blue-kirtle', deity: 'dilinala' }))).toEqual([])
  })

  it('can be overridden, on the record', () => {
    const table = drafting({ species: 'hegleth', class: 'priest' }).do('draft.rollRest')
    expect(() => table.do('draft.finish')).toThrow('this species cannot')
    expect(table.do('draft.finish', { override: true }).log).toContainEqual(
      expect.stringContaining('Allowed by the referee'),
    )
    expect(table.state.draft).toBeUndefined()
  })
})

describe('starting gear', () => {
  const equipping = (choices: CommandArgs<'draft.choose'>, table?: Table) =>
    drafting({ species: 'human', rolled: TENS, deity: 'thumis', ...choices }, table)
  const gearOf = (table: Table) => table.state.draft?.gear?.map(({ item }) => item.gearId)

  it('offers the best that the class, species and deity allow', () => {
    const packed = (choices: object) => gearOf(equipping(choices).do('draft.outfit', { pack: 'delving' }))?.slice(0, 2)
    expect(packed({ class: 'warrior' })).toEqual(['medium-armour', 'long-chlen'])
    expect(packed({ class: 'agent' })).toEqual(['light-armour', 'short-chlen'])
    expect(packed({ class: 'sorcerer' })).toEqual(['cloth-armour', 'staff'])
    expect(packed({ class: 'sorcerer', deity: 'chiteng' })).toEqual(['light-armour', 'long-chlen'])
    const small = equipping({ species: 'ninin', class: 'warrior' }).do('draft.outfit', { kit: 'b' })
    expect(gearOf(small)).toEqual(['light-armour', 'helmet', 'long-chlen', undefined])
  })

  it('stores what STR cannot carry, and loses nothing', () => {
    const table = equipping({ class: 'scout', rolled: { ...TENS, STR: 5 }, bonus: 'DEX' })
    const scout = finished(table.do('draft.outfit', { kit: 'a', pack: 'military' }))
    expect(loadOf(scout)).toMatchObject({ carried: 5, limit: 5 })
    expect(scout.items.length + scout.stored.length).toBe(6 + 8)
  })

  it('uses the pack’s own usage dice', () => {
    const { gear = [] } = equipping({ class: 'warrior' }).do('draft.outfit', { pack: 'delving' }).state.draft ?? {}
    const dice = Object.fromEntries(gear.map(({ item }) => [item.gearId, item.usage?.die]))
    expect(dice).toMatchObject({ 'preserved-rations': 6, 'tsural-buds': 4, torches: 6, 'writing-kit': 8 })
  })

  it('gives 3d6 × 10 káitars in place of a pack', () => {
    const table = equipping({ class: 'warrior' }).do('draft.outfit', { kit: 'a', pack: 'money' }, [1, 1, 2, 4, 5, 6])
    expect(table.state.draft?.kaitars).toBe(4 + 150)
  })

  it('gives only one of kit and pack under the house rule', () => {
    const table = equipping({ class: 'warrior' }, new Table().rules({ startingGear: 'kit-or-more' }))
    table.do('draft.outfit', { kit: 'a' }).do('draft.outfit', { pack: 'money' })
    expect(gearOf(table)).toEqual([undefined, 'long-chlen'])
  })
})

describe('starting points and limits', () => {
  it('keeps everyone in one clan, with a deity and class that it allows', () => {
    for (const each of party(new Table().do('start.set', { kind: 'clan', clan: 'jade-diadem' }), 12)) {
      expect(each).toMatchObject({ species: 'human', clan: { id: 'jade-diadem', die: 12 } })
      expect(['dlamelish', 'hrihayal']).toContain(each.deity)
    }
  })

  it('keeps everyone in one temple', () => {
    for (const each of party(new Table().do('start.set', { kind: 'temple', deity: 'vimuhla' }), 12))
      expect(each).toMatchObject({ deity: 'vimuhla', warGod: true })
  })

  it('holds recruits to a legion’s faith, unless it is only mostly so', () => {
    const table = new Table().do('start.set', { kind: 'legion', legion: 'Legion of the Scales of Brown' })
    for (const { deity } of party(table, 12)) expect(['sarku', 'durritlamish']).toContain(deity)
    expect(
      table.do('start.set', { kind: 'legion', legion: 'Legion of Potent Destiny' }).state.start.devotion,
    ).toBeUndefined()
  })

  it('lands tribesfolk with foreign coin and three months to learn Tsolyáni', () => {
    const table = new Table().do('start.set', { kind: 'boat' })
    for (const each of party(table, 12)) {
      expect(['barbarian', 'scout', 'shaman']).toContain(each.class)
      expect([each.clan, each.deity, each.coins.kaitars, each.newcomer]).toEqual([undefined, undefined, 0, true])
      expect(each.foreignCoin).toBeGreaterThan(2)
    }
    expect(Object.values(table.state.timers).map(({ dueAt }) => dueAt - table.state.clock)).toEqual([90 * 1440])
    expect(table.do('start.set', { kind: 'open' }).state.timers).toEqual({})
  })

  it('finds the few legal characters, and says when there are none', () => {
    const others = ['agent', 'barbarian', 'priest', 'scout', 'shaman', 'sorcerer', 'warrior']
    const table = new Table().do('start.bar', { kind: 'class', ids: others })
    expect(party(table, 5).map((each) => each.class)).toEqual(span(1, 5).map(() => 'dilettante'))
    table.do('start.bar', { kind: 'species', ids: ['human'] })
    expect(() => table.do('character.random')).toThrow('No such character is legal')
  })
})
