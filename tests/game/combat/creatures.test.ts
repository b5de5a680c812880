import { describe, expect, it } from 'vitest'
import { scoreOf } from '#game/characters/party'
import { attackTest, defenceTest } from '#game/combat/numbers'
import { HARMS, type Attribute, type Harm } from '#game/core/terms'
import { DAY, HOUR, TURN } from '#game/core/time'
import { currentEncounter, remindersOf, temperOf } from '#game/encounters/card'
import type { Attack } from '#game/library/creature-schema'
import { rulebook } from '#main/rulebook'
import bestiary from '#resources/creatures/bestiary.json'
import nonhumans from '#resources/creatures/nonhumans.json'
import { alone, found, foursome, span, Table } from '../table'

const entries = [...bestiary, ...nonhumans].map(({ id }) => rulebook.creatures[id])

/** Tries one ability or attack of a creature, each given by name. */
type Case = (id: string, name: string) => void

/** Level 20, so that no creature is a Powerful Opponent. */
const VETERAN = { level: 20, maxHp: 200 }

/** One at its smallest, in plain view. */
const meet = (id: string, table = alone(VETERAN), count = 1) =>
  table.add(count, id, { hd: rulebook.creatures[id].hd[0], hidden: false })
const attackIndex = (id: string, name: string) =>
  rulebook.creatures[id].attacks.findIndex((attack) => attack.name === name)
const hit = (table: Table, id: string, name: string, faces?: number[], damage = 1) =>
  table.blow('a', 'Ana', { attack: attackIndex(id, name), damage }, faces)
const use = (table: Table, name: string, faces?: number[], letter = 'a') =>
  table.do('foe.power', { foeId: table.foe(letter).id, name }, faces)
const lost = (table: Table) => VETERAN.maxHp - table.pc('Ana').hp
const con = (table: Table) => scoreOf(table.pc('Ana'), 'CON')
const card = (id: string) =>
  found(currentEncounter(new Table().do('encounter.addBand', { creatureId: id }).state), 'a card')

/** Checks that Ana is asked this test and that passing it spares her, and then has her fail it. */
function fails(table: Table, attribute: Attribute, faces?: number[]) {
  expect(table.ask('save').detail).toMatch(new RegExp(`^${attribute} test`))
  const { characters, timers } = table.state
  expect(table.answer('save', 'Passed').state).toMatchObject({ characters, timers })
  return table.undo().answer('save', 'Failed', faces)
}

/** What should become of Ana. */
type Fate = (table: Table) => void

const outIn =
  (rounds: number): Fate =>
  (table) => {
    if (rounds > 1) table.pass(rounds - 1)
    if (rounds) expect(table.pc('Ana').hp).toBeGreaterThan(0)
    expect((rounds ? table.pass(1) : table).pc('Ana').hp).toBe(0)
  }

const helpless =
  (name: string, retest?: Attribute): Fate =>
  (table) => {
    expect(table.pc('Ana').conditions).toMatchObject([{ name, helpless: true }])
    expect(table.pc('Ana').conditions[0].retest).toBe(retest)
  }

const freedByItsDeath: Fate = (table) => {
  expect([
    table
      .hurt('a', 99, { harms: ['spell'] })
      .pc('Ana')
      .conditions.filter(({ held }) => held),
    table.pass(1).thrown,
  ]).toEqual([[], []])
}

/** A wound calls for a CON test; a blow that costs no HP does not. */
const venom =
  (fate: Fate, faces?: number[]): Case =>
  (id, name) => {
    expect(hit(meet(id), id, name, [], 0).prompts('save')).toEqual([])
    fate(fails(hit(meet(id), id, name, faces), 'CON'))
  }

const drainsNextRound: Case = (id, name) => {
  expect(hit(meet(id), id, name, [], 0).conditions('Ana')).toEqual([])
  const table = hit(meet(id), id, name)
  expect([con(table), con(table.pass(1, [6])), table.thrown, con(table.pass(TURN))]).toEqual([10, 4, [6], 4])
}

const knocksDown: Case = (id, name) => {
  expect(fails(hit(meet(id), id, name), 'DEX').conditions('Ana')).toEqual(['Prone'])
}

const defendedWith =
  (edge: string): Case =>
  (id) => {
    expect(alone(VETERAN).add(1, id, { range: 'far' }).begin().titles('defence')).toEqual([
      `Ana: 1 defence, 10 or less, with ${edge}`,
    ])
  }

const damageWithAdvantage =
  (faces: number[], damage: number): Case =>
  (id, name) => {
    expect(lost(meet(id).blow('a', 'Ana', { attack: attackIndex(id, name) }, faces))).toBe(damage)
  }

/** Rolls these dice for how many of the party must test. */
const power =
  (dice: number[], attribute: Attribute, fate: Fate): Case =>
  (id, name) => {
    const faces = dice.map(() => 1)
    const crowd = use(meet(id, foursome(VETERAN)), name, faces)
    expect([crowd.thrown.slice(0, dice.length), crowd.prompts('save').length]).toEqual([dice, dice.length || 1])
    fate(fails(use(meet(id), name, faces), attribute))
  }

const takesARound: Case = (id, name) => {
  const table = use(meet(id).begin(), name)
  expect([table.prompts('defence'), table.conditions('a').length, table.rounds().next().conditions('a')]).toEqual([
    [],
    1,
    [],
  ])
}

/** Takes so much of 8 points of one kind of harm, and all 8 of any other. */
const takes =
  (harm: Harm, amount: number): Case =>
  (id) => {
    const taken = HARMS.map(
      (each) =>
        50 -
        meet(id)
          .hurt('a', 8, { harms: [each] })
          .foe('a').hp,
    )
    expect(taken).toEqual(HARMS.map((each) => (each === harm ? amount : 8)))
  }

const shrugsOffMissiles: Case = (id, name) => {
  takes('missile', 0)(id, name)
  const table = meet(id, alone({ gear: ['sling'] }))
    .begin('Ana')
    .hurt('a', 3)
  expect([table.foe('a').hp, table.editItem('Ana', 'sling', { bonus: 1 }).hurt('a', 3).foe('a').hp]).toEqual([50, 47])
}

const risesIn =
  (turns: number, { fireStopsIt = true } = {}): Case =>
  (id) => {
    const felled = () => meet(id).hurt('a', 50)
    const hpAfter = (table: Table, minutes = HOUR) => table.pass(minutes).foe('a').hp
    expect([hpAfter(felled(), turns * TURN - 1), hpAfter(felled(), turns * TURN)]).toEqual([0, 50])
    const burned = [felled().hurt('a', 1, { harms: ['fire'] }), meet(id).hurt('a', 50, { harms: ['fire'] })]
    expect(burned.map((table) => hpAfter(table))).toEqual(fireStopsIt ? [0, 0] : [50, 50])
    const table = felled()
    expect(hpAfter(table.do('group.layToRest', { id: table.group().id }))).toBe(0)
  }

const weakByDay: Case = (id) => {
  const edges = (table: Table) => [
    attackTest(table.view, table.pc('Ana'), table.group(), false).edge,
    defenceTest(table.view, table.pc('Ana'), table.group(), {}).edge,
  ]
  expect(edges(meet(id))).toEqual(['advantage', 'advantage'])
  expect(edges(meet(id).pass(12 * HOUR))).toEqual([undefined, undefined])
  expect(edges(meet(id).do('place.set', { terrain: 'underworld' }))).toEqual([undefined, undefined])
}

const ambushes: Case = (id) => {
  expect(meet(id).ask('surprise').detail).toContain('DEX (10 or less) and INT (10 or less, with Disadvantage)')
  expect(meet(id).answer('surprise', {}, [15, 2, 15]).fight.surprise).toBe('foes')
}

const neverSurprised: Case = (id) => {
  expect(meet(id).offered('surprise')).not.toContain('Both passed')
  expect(meet(id).answer('surprise', [1, 1]).fight.surprise).toBeUndefined()
}

const unseen =
  ({ byPeChoi = true } = {}): Case =>
  (id) => {
    const hiddenFrom = (species: string) => !!alone({ species }).add(1, id).foes[0].hidden
    expect([hiddenFrom('human'), hiddenFrom('pe-choi')]).toEqual([true, byPeChoi])
  }

const fearless: Case = (id) => {
  expect(meet(id, undefined, 4).begin('Ana').hurt('a b c', 50).prompts('morale')).toEqual([])
}

/** Against four characters, it stays with `enough` and gives way with one fewer. */
const needs =
  (enough: number, response: 'flight' | 'morale' = 'flight'): Case =>
  (id) => {
    const table = meet(id, foursome(), enough).begin('Ana')
    expect(table.prompts(response)).toEqual([])
    expect(table.hurt('a', 50).prompts(response)).toHaveLength(1)
    if (response === 'flight') expect(table.answer('flight').foes.filter(({ fled }) => fled)).toHaveLength(enough - 1)
  }

const fleesFire: Case = (id) => {
  const table = meet(id, undefined, 2).hurt('a', 5)
  expect(table.prompts('flight')).toEqual([])
  expect(
    table
      .hurt('b', 1, { harms: ['fire'] })
      .answer('flight')
      .foes.map(({ fled }) => fled),
  ).toEqual([undefined, true])
}

const temper =
  (words: RegExp): Case =>
  (id) =>
    expect(temperOf(card(id))).toMatch(words)
const peaceable = temper(/leaves alone/)
const hostile = temper(/as a foe/)

const worth =
  (dice: number[], kaitars: number): Case =>
  (id) => {
    const table = meet(id, undefined, 2).hurt('a', 50)
    table.do(
      'fight.end',
      { harvest: [table.group().id] },
      dice.map(() => 7),
    )
    expect([table.thrown, table.ask('notice').detail]).toEqual([dice, expect.stringMatching(`: ${kaitars} káitars`)])
  }

const commandedBy =
  (sheet: object, attribute: Attribute, rounds: number): Case =>
  (id) => {
    expect(meet(id).begin().prompts('control')).toEqual([])
    const table = meet(id, alone({ ...VETERAN, ...sheet, scores: { [attribute]: 13 } }), 3).begin('Ana')
    const commanded = () => table.foes.filter(({ conditions }) => conditions.length).length
    table.answer('control', [14])
    expect(commanded()).toBe(0)
    expect(table.undo().answer('control', [13], [2]).thrown.slice(0, 2)).toEqual([20, 6])
    expect(table.next().titles('defence')[0]).toMatch('1 defence')
    expect([rounds - 1, 1].map((minutes) => table.pass(minutes) && commanded())).toEqual([2, 0])
  }

const STEEL_KIT = { ...VETERAN, class: 'warrior', gear: ['long-steel', 'medium-armour-steel', 'helmet'] }

function meltsNextRound(table: Table, names: string[]) {
  const broken = () => table.pc('Ana').items.flatMap(({ name, broken }) => (broken ? name : []))
  expect(broken()).toEqual([])
  table.pass(1)
  expect(broken()).toEqual(names)
}

const hypnosis = (die: number) => power([die], 'PSY', helpless('Hypnotised', 'PSY'))

/** By creature, then by the name of an ability or of an attack with a rider. Every figure is the book's. */
const CASES: Record<string, Record<string, Case>> = {
  akho: {
    Tentacle(id) {
      expect(meet(id, foursome(VETERAN)).begin().titles('defence')).toEqual(
        Array(4).fill(expect.stringMatching('5 defences')),
      )
      const table = meet(id).begin().answer('defence', '3')
      expect([lost(table), table.conditions('Ana')]).toEqual([0, ['Grappled']])
      table.pass(1).answer('save', 'Failed').pass(2, [6, 3])
      expect([lost(table), table.thrown]).toEqual([9, [6, 6]])
      expect(table.undo(2).answer('save', 'Passed').pass(2).thrown).toEqual([])
      freedByItsDeath(table)
    },
  },
  aqaa: {
    Maw(id, name) {
      outIn(2)(hit(meet(id), id, name))
      freedByItsDeath(hit(meet(id), id, name))
    },
    Tail: knocksDown,
  },
  biridlu: {
    Smother(id) {
      const table = meet(id).begin().answer('defence', 'Failed')
      const dice = [table.thrown.length]
      // Each later roll comes as the foes' turn ends, a full Round after the last, with no new attack beside it.
      table.next()
      for (const round of span(2, 4)) {
        expect([table.next().fight.round, table.thrown, table.prompts('defence')]).toEqual([round, [], []])
        dice.push(table.next().thrown.filter((sides) => sides === 6).length)
      }
      expect(dice).toEqual([1, 2, 3, 3])
      freedByItsDeath(table)
    },
    'Immune to chlén hide': takes('chlen', 0),
    'Rises in 3 Turns unless burned': risesIn(3),
  },
  chashkeri: {
    'Lure: 2d6 test PSY': power([6, 6], 'PSY', helpless('Lured', 'PSY')),
    'Drowns in 3 Rounds': (id, name) => outIn(3)(use(meet(id), name)),
    'Lures to the water': temper(/draws the party in/),
  },
  chlen: { 'Fights only if attacked': peaceable },
  chnehl: { 'Morale when outnumbered': needs(4, 'morale') },
  dlakolel: { Mandibles: damageWithAdvantage([1, 6, 3], 9) },
  dlaqo: {
    'Attacks only with the upper hand': temper(/surprise or with greater numbers/),
    'Needs surprise or numbers'(id, name) {
      needs(5)(id, name)
      expect(meet(id, foursome()).answer('surprise', 'foes').prompts('flight')).toEqual([])
    },
  },
  dnelu: { Ambusher: ambushes },
  dzor: { 'Fights only if attacked': peaceable, 'Weak in daylight': weakByDay },
  feshenga: {
    Bite(id, name) {
      venom(outIn(5 * TURN), [1])(id, name)
      const table = hit(meet(id), id, name, [2])
      expect([table.thrown, table.prompts('save')]).toEqual([[4], []])
    },
  },
  gerednya: { Sting: venom(outIn(0)), 'Wings: 100 káitars each': worth([], 200) },
  ghar: { 'Shell: d20×100 káitars': worth([20], 700) },
  haqel: { Ambusher: ambushes },
  hliir: {
    'Sight: INT or insane'(id) {
      const table = fails(meet(id).begin(), 'INT')
      helpless('Insane')(table)
      expect([table.rounds().prompts('save'), table.do('fight.end').pass(DAY).conditions('Ana')]).toEqual([
        [],
        ['Insane'],
      ])
      expect(meet(id).answer('surprise', 'foes').ask('save').detail).toMatch(/with Disadvantage$/)
      expect(alone().add(1, id, { hidden: true }).begin().prompts('save')).toEqual([])
    },
    'Immune to chlén hide': takes('chlen', 0),
    Mindless: fearless,
  },
  hra: {
    'Rises in 2 Turns': risesIn(2, { fireStopsIt: false }),
    'Weak in daylight': weakByDay,
    Mindless: fearless,
    'Obeys priests of Ksárul': commandedBy({ class: 'priest' }, 'INT', 3 * TURN),
  },
  huruu: {
    'Deafens those Close'(id) {
      const table = meet(id).begin()
      expect([table.conditions('Ana'), table.answer('defence', 'Passed').conditions('Ana')]).toEqual([[], ['Deafened']])
    },
    'Flees from fire': fleesFire,
    'Half damage from chlén hide': takes('chlen', 4),
  },
  hyahyuu: {
    'Attacks only with six more': temper(/six or more/),
    'Needs a lead of six': needs(10),
    'Flees from Páchi Léi'(id) {
      expect(
        meet(id, alone({ species: 'pachi-lei' }), 7)
          .begin()
          .asked('flight'),
      ).toMatchObject([{ detail: expect.stringMatching('Páchi Léi') }])
    },
  },
  kayi: { Tentacles: drainsNextRound, 'Double damage from fire': takes('fire', 16) },
  kheshchal: { 'Plumage: d20×100 káitars': worth([20], 700) },
  krua: {
    Pincer(id) {
      const pinched = () => meet(id).begin()
      expect(pinched().answer('defence', '1').prompts('save')).toEqual([])
      expect(pinched().answer('defence', [11]).rounds().answer('defence', [11]).prompts('save')).toEqual([])
      expect(pinched().answer('defence', [11]).answer('defence', [11]).prompts('save')).toHaveLength(1)
      const table = fails(pinched().answer('defence', '2', [1, 1]), 'STR', [8])
      expect([lost(table), table.thrown]).toEqual([10, [8]])
    },
    'Immune to ordinary missiles': shrugsOffMissiles,
  },
  kurgha: { 'Runs when outnumbered': needs(4) },
  kuruku: {
    Missile: defendedWith('Disadvantage'),
    'Out to steal': temper(/belongings/),
    'Steals: INT or lose an item'(id, name) {
      const table = fails(use(meet(id, alone({ gear: ['rope', 'mirror'] })), name), 'INT')
      expect(table.answer('theft', 'Hand mirror').pc('Ana').items).toMatchObject([{ gearId: 'rope' }])
      expect(table.undo().answer('theft', [1]).pc('Ana').items).toMatchObject([{ gearId: 'mirror' }])
    },
    'Flees if confronted': (id) =>
      expect(meet(id, undefined, 6).begin().titles('flight')).toEqual(['Kurukú would flee']),
  },
  lri: {
    Sting: venom((table) => {
      expect(table.pc('Ana').conditions[0].helpless).toBeUndefined()
      helpless('Paralysed', 'CON')(table.pass(1))
    }),
  },
  marashyalu: {
    'Shape-changer': unseen(),
    'Hypnosis: d6 test PSY': hypnosis(6),
    'Changes form in 1 Round': takesARound,
  },
  mnor: {
    'Morale if hit for 4+'(id) {
      const table = meet(id).begin('Ana')
      expect([table.hurt('a', 3).hurt('a', 3).titles(), table.hurt('a', 4).hurt('a', 4).titles()]).toEqual([
        [],
        ['Morale: Mnór'],
      ])
    },
  },
  mrur: { 'Rises in 2 Turns unless burned': risesIn(2), Mindless: fearless },
  muagh: {
    Acid(id, name) {
      const struck = span(1, 6)
        .map((face) => hit(meet(id), id, name, [face]))
        .map((table) => (table.pc('Ana').hp ? table.conditions('Ana')[0] : 'out'))
      expect(struck).toEqual([
        'Left leg useless',
        'Right leg useless',
        'Left arm useless',
        'Right arm useless',
        'out',
        'out',
      ])
      meltsNextRound(hit(meet(id, alone(STEEL_KIT)).answer('armour', [1]), id, name, [1]), ['Steel medium armour'])
    },
    'Melts metal'(id) {
      meltsNextRound(meet(id, alone(STEEL_KIT)).begin('Ana').hurt('a', 1), ['Steel sword'])
      expect(
        meet(id, alone({ gear: ['short-chlen', 'helmet-steel'] }))
          .begin('Ana')
          .hurt('a', 1)
          .conditions('Ana'),
      ).toEqual([])
    },
  },
  nenyelu: { Bite: venom(outIn(2)) },
  ngayu: {
    'Acid melts metal'(id, name) {
      const sheathed = alone(STEEL_KIT).editItem('Ana', 'long-steel', { inUse: false })
      meltsNextRound(use(meet(id, sheathed), name), ['Steel sword', 'Steel medium armour'])
      expect(use(meet(id), name).log).toContain('Ana has no steel for the acid to melt')
    },
  },
  ngoro: {
    'Passes for floor': unseen(),
    'Rolls up: d20 test DEX': power([20], 'DEX', (table) => {
      expect([lost(table.pass(2, [6, 5, 1, 2])), table.thrown]).toEqual([14, [6, 6, 6, 6]])
      freedByItsDeath(table)
    }),
  },
  ngrutha: {
    Legs(id, name) {
      const table = hit(meet(id), id, name)
      expect([con(table.pass(1, [6])), con(table.pass(1, [3])), table.thrown, lost(table)]).toEqual([4, 1, [6], 1])
      expect(table.pass(1, [5]).pc('Ana')).toMatchObject({ hp: 0, drained: { CON: 10 }, scores: { CON: 10 } })
      freedByItsDeath(hit(meet(id), id, name))
    },
    'Never surprised': neverSurprised,
    Ambusher: ambushes,
  },
  nshe: {
    'Flood: DEX or feet crushed': power([], 'DEX', (table) =>
      expect(table.conditions('Ana')).toEqual(['Feet crushed']),
    ),
    'Takes shape in 1 Round': takesARound,
    'Driven off by fire': fleesFire,
  },
  qaqtla: { Tentacles: venom(outIn(5 * TURN)) },
  qol: {
    Bite(id, name) {
      venom(outIn(1))(id, name)
      // Bitten in one Round, the victim still has that Round's turn, and falls in the next.
      const table = meet(id).begin().answer('defence', 'Failed').answer('save', 'Failed').rounds()
      expect([table.pc('Ana').hp > 0, table.next().pc('Ana').hp]).toEqual([true, 0])
    },
    'Poisoned weapon': venom(outIn(1)),
    'Weak in daylight': weakByDay,
    'Runs when outnumbered': needs(4),
  },
  qumqum: { Invisible: unseen({ byPeChoi: false }), 'Repelled by fire': fleesFire },
  ruun: {
    Sword(id, name) {
      damageWithAdvantage([1, 5, 6], 11)(id, name)
      expect(
        meet(id, alone({ gear: ['short-chlen'] }))
          .begin()
          .answer('defence', 'Passed')
          .titles('parry'),
      ).toEqual(['Ana parries steel'])
    },
    'Never surprised': neverSurprised,
    Mindless: fearless,
  },
  sagun: { 'Spores: INT, then CON or out in 2 Rounds': power([6], 'INT', (table) => outIn(2)(fails(table, 'CON'))) },
  serudla: {
    'Acid: 4d6 to d6, CON halves'(id, name) {
      const table = use(meet(id, undefined, 2), name, [6, 2])
      expect([table.thrown, table.ask('save').detail]).toEqual([[6, 4], expect.stringMatching(/^CON test/)])
      expect([lost(table.answer('save', 'Failed', [6, 5, 4, 2])), table.thrown]).toEqual([17, [6, 6, 6, 6]])
      expect(lost(table.undo().answer('save', 'Passed', [6, 5, 4, 2]))).toBe(8)
      expect(() => use(table, name)).toThrow('used up until dawn')
      expect(use(table, name, [], 'b').thrown).toEqual([6, 4])
      expect(use(table.pass(DAY), name).thrown).toEqual([6, 4])
    },
  },
  shanuu: { 'Obeys Hláka': commandedBy({ species: 'hlaka' }, 'CHA', 3) },
  shedra: {
    'Eats a corpse: heals d8'(id, name) {
      const table = use(meet(id).hurt('a', 20), name)
      expect([table.pass(TURN - 1).foe('a').hp, table.pass(1, [8]).foe('a').hp, table.thrown]).toEqual([30, 38, [8]])
    },
    'Its dead rise in 2 Turns'(id) {
      const fallen = [meet(id).blow('a', 'Ana', { damage: 200 }), meet(id).begin().hurt('Ana', 200)]
      for (const table of fallen) {
        table.hurt('a', 50).do('fight.end').answer('out-of-action', [6])
        expect([table.pass(2 * TURN - 1).foes.length, table.pass(1, [3, 4]).foe('b').hp]).toEqual([1, 7])
      }
      expect(
        meet(id).blow('a', 'Ana', { damage: 200 }).do('fight.end').answer('out-of-action', [1]).state.timers,
      ).toEqual({})
    },
  },
  teqeqmu: { 'Gas: d6 test CON or out': power([6], 'CON', outIn(0)) },
  tletlakha: {
    Bite(id, name) {
      const table = fails(hit(meet(id), id, name), 'DEX', [3])
      expect([table.thrown, table.conditions('Ana')]).toEqual([[4], ['Latched on', '3 barbs']])
      expect(hit(table, id, name).prompts('save')).toEqual([])
      table.do('fight.end').answer('removal', 'Pull out: 3d6', [1, 2, 6])
      expect([lost(table), table.conditions('Ana')]).toEqual([11, []])
      expect([lost(table.undo().answer('removal', 'Drawn by a physician')), table.conditions('Ana')]).toEqual([2, []])
    },
  },
  tsiil: { 'Fights only if attacked': peaceable, 'Gland: 2d20×100 káitars': worth([20, 20], 1400) },
  tsoggu: {
    'Stare: d6 test CON or paralysed': power([6], 'CON', helpless('Paralysed', 'CON')),
    'Eyes averted'(id) {
      const table = meet(id)
      table.do('group.edit', { id: table.group().id, averted: true })
      expect(attackTest(table.view, table.pc('Ana'), table.group(), false).edge).toBe('disadvantage')
      expect(() => use(table, 'Stare: d6 test CON or paralysed')).toThrow('avoiding its eyes')
    },
    Mindless: fearless,
  },
  tsuuru: { 'Shape-changer': unseen(), 'Immune to spells': takes('spell', 0), 'Changes form in 1 Round': takesARound },
  vorodla: {
    Claw: drainsNextRound,
    'Rises in 2 Turns unless burned': risesIn(2),
    'Weak in daylight': weakByDay,
    Mindless: fearless,
  },
  vringalu: { Bite: venom(outIn(3 * TURN)), 'Wings: 100 káitars each': worth([], 200) },
  yeleth: {
    'Hypnosis: d6 test PSY': hypnosis(6),
    'Paralysis: d6 test PSY': power([6], 'PSY', helpless('Paralysed', 'PSY')),
  },
  zrne: { Bite: venom(outIn(2)), 'Immune to ordinary missiles': shrugsOffMissiles },

  hlaka: {
    'Tail sword': venom(outIn(0)),
    Skittish: (id) =>
      expect(meet(id, undefined, 2).begin('Ana').hurt('a', 50).answer('morale', [8]).ask('rout').detail).toMatch(
        /with Advantage$/,
      ),
  },
  hlutrgu: { 'Hates everyone': temper(/enemies/), 'Never checks morale': fearless },
  hluss: { Sting: venom(helpless('Paralysed', 'CON')), 'Enemy of humankind': hostile },
  ninin: {
    'Fearless together'(id) {
      const table = meet(id, undefined, 3).add(1, id, { hd: 2 }).begin('Ana')
      expect([table.hurt('a b', 50).titles(), table.hurt('c', 50).titles()]).toEqual([[], ['Morale: Ninín']])
    },
  },
  shen: { Tail: knocksDown },
  ssu: { 'Enemy of humankind': hostile, 'Hypnosis: d3 test PSY': hypnosis(3) },
  tinaliya: { 'Poisoned weapon': venom(outIn(0)), 'Never checks morale': fearless },
  urunen: { Missile: defendedWith('Advantage') },
  vleshga: {
    'Enemy of humankind': hostile,
    'Stench: test morale'(id) {
      helpless('Routed', 'CHA')(fails(alone().add(1, id, { range: 'far', hidden: true }).begin(), 'CHA'))
      expect(alone().add(1, id, { range: 'distant' }).begin().prompts('save')).toEqual([])
    },
  },
}

/** Matters of judgement, and when each is raised. */
const REMINDERS = [
  ['akho', 'Attacks hulls', 'encounter'],
  ['krua', 'Dives with a body', 'fight'],
  ['ngoro', 'Bargains for its life', 'fight'],
  ['nshe', 'Driven off by Tranquility', 'fight'],
  ['ruun', 'Leaves a +1 steel sword', 'felled'],
  ['thunruu', 'Repelled by Tsúral', 'encounter'],
  ['hluss', 'Jewels or magic', 'felled'],
  ['shen', '−2 on spells', 'fight'],
  ['tinaliya', 'Spells and magic items', 'fight'],
  ['vleshga', 'Uses magic items', 'fight'],
]

/** A Round's attacks at the smallest size. Any creature not listed makes one, with damage by HD. */
const ROUTINES: Record<string, string> = {
  akho: '20 × 0',
  aqaa: '1 × d6+d8, 1 × 3d6',
  biridlu: '1 × d6',
  gerednya: '1 × d6',
  ghar: '3 × 2d6, 1 × d6',
  haqel: '1 × d12, 1 × d4',
  krua: '2 × d8',
  nenyelu: '2 × d4, 1 × d6',
  ngayu: '2 × d8',
  ngoro: '1 × 2d6',
  qaqtla: '1 × d6',
  qumqum: '1 × 2d6',
  ruun: '1 × 2d6, 1 × 2d6',
  sagun: '2 × d8',
  serudla: '2 × d12',
  sro: '2 × d12, 1 × d12',
  ahoggya: '4 × 2d4',
  hlaka: '1 × d6',
  hluss: '1 × d6, 1 × d6',
  'pe-choi': '2 × d6',
  shen: '1 × 2d4, 1 × d6',
}
const DAMAGE_BY_HD = ['', 'd4', 'd6', '2d4', 'd10', 'd12', 'd6+d8', '2d8', '3d6', '2d10', 'd10+d12']

/** Attacks outside the routine that have no rider: the defence that each calls for, and its damage die. */
const OTHER_ATTACKS = [
  ['cholokh', 'Stone', 'DEX', 4],
  ['nenyelu', 'Stone', 'DEX', 6],
  ['ruun', 'Bolt thrower', 'DEX', 8],
  ['hlaka', 'Unpoisoned tail sword', 'STR', 6],
  ['hluss', 'Bite', 'STR', 6],
] as const

const HP_DICE: Record<string, number> = {
  chlen: 20,
  chnehl: 6,
  cholokh: 10,
  kuruku: 6,
  qol: 10,
  hegleth: 10,
  ninin: 6,
  tinaliya: 6,
}
const HIDES: Record<string, number> = { chlen: 8, giriku: 6 }
const ARMOUR_BY_HD = [0, 0, 0, 4, 4, 6, 6, 8, 8, 10, 10]

describe.each(entries)('$name', ({ id, hd: [hd] }) => {
  it('has the book’s HP and armour dice', () => {
    const table = new Table().add(1, id, { hd, hp: 'rolled' })
    const armour = HIDES[id] ?? ARMOUR_BY_HD[hd] ?? 12
    if (id === 'kheshchal' || id === 'kuni') expect([table.thrown, table.foes[0].hp]).toEqual([[], 2])
    else expect(table.thrown).toEqual([...Array(hd).fill(HP_DICE[id] ?? 8), ...(armour ? [armour] : [])])
  })

  it('makes the book’s attacks', () => {
    const batches = meet(id).begin().asked('defence')
    const routine = batches.map(
      ({ title, detail = '' }) => `${/(\d+) defence/.exec(title)?.[1]} × ${detail.split('.')[0].split(' ').at(-1)}`,
    )
    expect(routine.join(', ')).toBe(ROUTINES[id] ?? `1 × ${DAMAGE_BY_HD[hd]}`)
  })

  for (const [name, run] of Object.entries(CASES[id] ?? {})) it(name, () => run(id, name))
})

it.each(OTHER_ATTACKS)('lets %s use its %s, against %s for d%i', (id, name, attribute, die) => {
  const table = meet(id, alone({ ...VETERAN, scores: { [attribute]: 5 } }))
  expect(table.blow('a', 'Ana', { attack: attackIndex(id, name), outcome: 'roll' }, [6]).thrown).toEqual([20, die])
})

it.each([
  ['ahoggya', 7],
  ['pe-choi', 6],
])('gives %s of 6 HD %i attacks', (id, attacks) => {
  expect(alone().add(1, id, { hd: 6 }).begin().ask('defence').title).toMatch(`${attacks} defences`)
})

it.each(REMINDERS)('reminds the referee once of %s: %s (%s)', (id, name, when) => {
  const table = meet(id, undefined, 2).begin().rounds()
  const raised = () => table.titles('notice').filter((title) => title.endsWith(name)).length
  expect(raised()).toBe(when === 'felled' ? 0 : 1)
  table.hurt('a b', 50)
  expect([raised(), remindersOf(card(id)).length]).toEqual([1, when === 'encounter' ? 1 : 0])
})

describe('the 71 entries', () => {
  it('have a case for every ability and attack rider that runs', () => {
    const PLAIN = ['name', 'count', 'damage', 'ranged', 'alternative', 'spread']
    const hasRider = (attack: Attack) => Object.keys(attack).some((key) => !PLAIN.includes(key))
    const running = entries.flatMap(({ id, attacks, abilities }) =>
      [...attacks.filter(hasRider), ...abilities.filter(({ kind }) => kind !== 'summary' && kind !== 'reminder')].map(
        ({ name }) => `${id}: ${name}`,
      ),
    )
    const tested = Object.entries(CASES).flatMap(([id, cases]) => Object.keys(cases).map((name) => `${id}: ${name}`))
    expect(entries).toHaveLength(71)
    expect(tested.sort()).toEqual(running.sort())
  })

  it('leave to judgement exactly the reminders listed', () => {
    const reminders = entries.flatMap(({ id, abilities }) =>
      abilities.flatMap((each) => (each.kind === 'reminder' ? [[id, each.name, each.when]] : [])),
    )
    expect(reminders).toEqual(REMINDERS)
    expect(JSON.stringify(entries)).not.toContain('"kind":"remind"')
  })
})
