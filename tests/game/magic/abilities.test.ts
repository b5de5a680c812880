import { describe, expect, it } from 'vitest'
import { attacksOf } from '#game/characters/party'
import { testFor } from '#game/characters/tests'
import { HOUR } from '#game/core/time'
import { knacksOf } from '#game/magic/abilities'
import { rulebook } from '#main/rulebook'
import { Circle } from './bench'

const strike = (table: Circle, faces: number[]) =>
  50 - table.do('character.attack', { id: table.ana.id, targets: table.ids('a') }, faces).foe('a').hp

function agent(talent: string, level = 1) {
  const table = new Circle({ class: 'agent', level, gear: ['short-chlen'] })
  return table.do('character.edit', { id: table.ana.id, talents: [talent] })
}

describe('an Agent', () => {
  it('sneak attacks once, with Advantage, for 2d6 + level', () => {
    const table = agent('special-equipment', 3).add(1, 'Guard').ability('Sneak Attack')
    expect([strike(table, [19, 4, 2, 5]), table.conditions('Ana')]).toEqual([10, []])
  })

  it('makes one unarmed d6 critical a night with Martial Arts', () => {
    const table = agent('martial-arts').add(1, 'Guard').editItem('Ana', 'short-chlen', { inUse: false })
    expect(strike(table, [5, 6])).toBe(6)
    expect(strike(table.undo().ability('Martial Arts'), [5, 6])).toBe(12)
    expect(() => table.ability('Martial Arts')).toThrow('returns next game night')
    table.do('ability.renew', { characterId: table.ana.id, name: 'Martial Arts' })
    expect(table.state.spentTonight).toEqual([])
  })

  it('has only the talent picked, and Imperial Authority until dawn', () => {
    const table = agent('imperial-authority').ability('Imperial Authority')
    expect(() => table.ability('Martial Arts')).toThrow('no such ability')
    expect(() => table.pass(22 * HOUR - 1).ability('Imperial Authority')).toThrow('returns at dawn')
    expect(table.pass(1).ability('Imperial Authority').log).toEqual(['Ana uses Imperial Authority'])
  })

  it('always has a knife to throw', () => {
    expect(agent('martial-arts').ability('A Dagger for Every Occasion').item('Ana', 'thrown-weapon').inUse).toBe(true)
  })
})

describe('species', () => {
  it('a Shén’s tail deals d4, and DEX knocks the foe down', () => {
    const table = new Circle({ species: 'shen' }).add(1, 'Guard').ability('Clubbed Tail').answer('test', [5], [4])
    expect([table.foe('a').hp, table.ask('test').detail]).toEqual([46, 'DEX test to knock it down: 10 or less'])
    expect(table.answer('test', 'pass').conditions('a')).toEqual(['Prone'])
  })

  it.each([
    [2, 2],
    [3, 0],
  ])('a Hláka’s d6 tail, with %i rolled once for the fight, poisons %i times in 2', (face, times) => {
    const table = new Circle({ species: 'hlaka' }).add(1, 'Guard')
    table.ability('Tail Sword').answer('test', 'pass', [6, face]).ability('Tail Sword').answer('test', 'pass', [6])
    expect([table.thrown, table.foe('a').hp, table.prompts('save').length]).toEqual([[6], 38, times])
  })

  it('a Pé Chói has a Turn of ESP each hour', () => {
    const table = new Circle({ species: 'pe-choi' }).ability('ESP').answer('test', 'pass')
    expect([table.pass(9).conditions('Ana'), table.pass(1).conditions('Ana')]).toEqual([['ESP'], []])
    expect(() => table.pass(49).ability('ESP')).toThrow('returns in 1 Round')
    expect(table.pass(1).ability('ESP').prompts('test')).toHaveLength(1)
  })

  it('an Ahoggyá has one more attack for each other foe, up to three', () => {
    const { ana } = new Circle({ species: 'ahoggya' })
    expect([1, 2, 4, 5].map((foes) => attacksOf(rulebook, ana, false, foes))).toEqual([1, 2, 4, 4])
  })

  it.each([
    ['urunen', { kind: 'surprise', attribute: 'INT' }, 'advantage'],
    ['urunen', { kind: 'surprise', attribute: 'DEX' }, undefined],
    ['pachi-lei', { kind: 'save', attribute: 'DEX', against: 'being knocked down' }, 'advantage'],
    ['pachi-lei', { kind: 'save', attribute: 'DEX', against: 'acid' }, undefined],
    ['ahoggya', { kind: 'spell', attribute: 'PSY' }, 'disadvantage'],
    ['ahoggya', { kind: 'spell', attribute: 'DEX' }, undefined],
  ] as const)('%s on %j: %s', (species, circumstances, edge) => {
    expect(testFor(rulebook, new Circle({ species }).ana, circumstances).edge).toBe(edge)
  })
})

describe('a Barbarian’s keepsakes', () => {
  it('the charm gives Advantage on one test, and crumbles', () => {
    const table = new Circle({ gear: ['good-luck-charm'] }).ability('Good luck charm')
    const dice = () =>
      table.do('character.test', { characterId: table.ana.id, attribute: 'CHA', now: true }, [2]).thrown
    expect([table.ana.items, dice(), dice()]).toEqual([[], [20, 20], [20]])
  })

  it('the totem answers once a day, on a PSY test', () => {
    const table = new Circle({ gear: ['spirit-totem'] }).ability('Spirit totem').answer('test', [10])
    expect(table.ask('notice').detail).toBe('The totem answers Ana’s question.')
    expect(() => table.ability('Spirit totem')).toThrow('at dawn')
  })
})

describe('any attribute test', () => {
  it('lists the Advantages that may apply', () => {
    const table = new Circle({ species: 'tinaliya' })
    table.do('character.edit', { id: table.ana.id, specialties: ['botany'] })
    expect(knacksOf(rulebook, table.ana).map(({ why, edge }) => `${why}: ${edge}`)).toEqual([
      'Natural Skills: advantage',
      'Socially Inept: disadvantage',
      'Priestly Skills: advantage',
      'botany: advantage',
    ])
  })

  it('shows the number needed, and offers Luck after a failure', () => {
    const table = new Circle()
    table.do('character.test', {
      characterId: table.ana.id,
      attribute: 'DEX',
      hd: 3,
      reasons: [{ edge: 'advantage', why: 'Rope' }],
    })
    expect(table.ask('test').detail).toBe('DEX test: 8 or less, with Advantage')
    expect(table.answer('test', [9]).answer('test', 'Spend Luck').ana.luckSpent).toBe(true)
  })
})

describe('Divine Intervention', () => {
  function praying(calling: string, deity: string) {
    const table = new Circle({ class: calling, species: 'pe-choi' })
    return table.do('character.edit', { id: table.ana.id, deity }).do('magic.pray', { characterId: table.ana.id })
  }

  it.each([
    ['warrior', 'hnalla', 10],
    ['warrior', 'dra', 11],
    ['priest', 'hnalla', 11],
    ['priest', 'dra', 12],
  ])('hears a %s of %s on %i, then tests plain CHA', (calling, deity, needed) => {
    const table = praying(calling, deity)
    expect(table.ask('test').detail).toBe(`PSY test to be heard: ${needed} or less, with Disadvantage`)
    expect(table.answer('test', [2]).ask('test').detail).toBe('CHA test to win the god’s help: 10 or less')
    expect(table.answer('test', [2]).ask('notice').detail).toBe('The god comes to Ana’s aid.')
  })

  it('flags retribution on a 20', () => {
    expect(praying('priest', 'dra').answer('test', [20]).ask('notice').detail).toContain('retribution')
  })
})
