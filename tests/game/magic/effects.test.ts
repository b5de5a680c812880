import { describe, expect, it } from 'vitest'
import { armourDieFor } from '#game/characters/equipment'
import { attacksOf, scoreOf } from '#game/characters/party'
import { lightingOf } from '#game/characters/light'
import { describeTest, testFor, type Circumstances } from '#game/characters/tests'
import { DAY } from '#game/core/time'
import { rulebook } from '#main/rulebook'
import { Circle } from './bench'

const attack = { attribute: 'STR', kind: 'attack' } as const
const defence = { attribute: 'STR', kind: 'defence' } as const
const warrior = (gear: string[] = [], level = 1) => new Circle({ class: 'warrior', gear, level })
const strike = (table: Circle, faces: number[]) =>
  50 - table.do('character.attack', { id: table.ana.id, targets: table.ids('a') }, faces).foe('a').hp
const ail = (table: Circle, name: string) => table.do('condition.add', { targets: [table.ana.id], rule: { name } })

describe('spells that change a test', () => {
  it.each<[string, string | undefined, number, Circumstances, string]>([
    ['strength', undefined, 1, { attribute: 'STR' }, '10 or less, with Advantage'],
    ['strength', undefined, 1, { attribute: 'DEX' }, '10 or less'],
    ['strength', 'Sap', 1, attack, '10 or less, with Disadvantage'],
    ['dexterity', undefined, 1, { attribute: 'DEX' }, '10 or less, with Advantage'],
    ['constitution', undefined, 1, { attribute: 'CON' }, '10 or less, with Advantage'],
    ['intelligence', undefined, 1, { attribute: 'INT' }, '10 or less, with Advantage'],
    ['charisma', undefined, 1, { attribute: 'CHA' }, '10 or less, with Advantage'],
    ['curse-bless', 'Bless', 3, attack, '11 or less'],
    ['curse-bless', 'Bless', 3, defence, '10 or less'],
    ['curse-bless', 'Bless', 4, { attribute: 'CON', kind: 'save' }, '12 or less'],
    ['curse-bless', 'Curse', 4, { attribute: 'CHA', kind: 'morale' }, '8 or less'],
    ['fearlessness', undefined, 1, attack, '10 or less, with Advantage'],
    ['fearlessness', undefined, 1, defence, '10 or less, with Disadvantage'],
    ['protection-from-evil', undefined, 1, defence, '10 or less, with Advantage'],
    ['the-infrangible-incandescent-orb', undefined, 1, { ...defence, ranged: true }, '10 or less, with Advantage'],
    ['blade-of-inexorable-disjection', undefined, 1, defence, '12 or less'],
    ['enhance-weapon', 'Weapon', 6, attack, '11 or less'],
    ['enhance-weapon', 'Weapon', 7, attack, '12 or less'],
    ['astral-travel', undefined, 1, { attribute: 'PSY', kind: 'spell' }, '8 or less'],
    ['web', undefined, 1, { attribute: 'STR', kind: 'save' }, '10 or less, with Disadvantage'],
  ])('%s (%s) at level %i, on %j: %s', (id, mode, level, circumstances, needed) => {
    const { ana } = warrior(['long-steel'], level).conjure(id, 'Ana', mode)
    expect(describeTest(testFor(rulebook, ana, circumstances))).toBe(needed)
  })

  it('makes a cursed foe easier to defend against, and only that foe', () => {
    const table = warrior().add(2, 'Guard').conjure('curse-bless', 'a', 'Curse').begin()
    expect(table.titles('defence')).toEqual(['Ana: 1 defence, 11 or less', 'Ana: 1 defence, 10 or less'])
  })
})

describe('spells in a fight', () => {
  it('strikes for d8+2 with the Blade', () => {
    expect(strike(warrior().add(1, 'Guard').conjure('blade-of-inexorable-disjection'), [5, 8])).toBe(10)
  })

  it('doubles the hasted, and halves the slowed', () => {
    expect(attacksOf(rulebook, warrior().conjure('haste').ana, false)).toBe(2)
    const table = warrior().add(1, 'Guard').conjure('slow').begin('Ana')
    const blows = [1, 2, 3, 4].map(() => {
      const asked = table.next().prompts('defence').length
      table.next()
      return asked
    })
    expect(blows).toEqual([0, 1, 0, 1])
  })

  it('gives Panoply a d10 pool in place of the worn one, until a spell is cast', () => {
    const table = warrior(['light-armour']).conjure('panoply-of-iron', '', undefined, [3, 9])
    expect([table.ana.armour, armourDieFor(rulebook, table.ana)]).toEqual([9, 10])
    expect([table.conjure('esp').ana.armour, armourDieFor(rulebook, table.ana)]).toEqual([3, 6])
  })

  it('raises the die of enhanced steel armour', () => {
    expect(armourDieFor(rulebook, warrior(['medium-armour-steel']).conjure('enhance-weapon', '', 'Armour').ana)).toBe(
      10,
    )
  })

  it('keeps weapons and Doomkill from the invulnerable', () => {
    const table = warrior().add(1, 'Guard').conjure('invulnerability').blow('a', 'Ana')
    expect([table.ana.hp, table.conjure('doomkill', 'Ana').prompts('test')]).toEqual([50, []])
  })

  it('ends invisibility with an attack, and sleep with a wound', () => {
    const table = warrior().add(1, 'Guard').conjure('sleep').conjure('invisibility')
    strike(table, [5, 1])
    expect([table.conditions('Ana'), table.conditions('a')]).toEqual([[], []])
  })

  it.each([['mrur'], ['chnehl'], ['ahoggya'], ['yeleth']])('cannot put %s to sleep', (id) => {
    expect(warrior().add(1, id, { hidden: false }).conjure('sleep').conditions('a')).toEqual([])
  })

  it('sleeps the weakest first, and nothing of 6 HD', () => {
    const table = warrior().add(1, 'Giant', { hd: 6 }).add(1, 'Ogre', { hd: 5 }).add(2, 'Guard')
    table.conjure('sleep', '', undefined, [2, 1, 1, 1, 1])
    expect(table.foes.map(({ conditions }) => conditions.length)).toEqual([0, 0, 1, 1])
  })

  it('buries on a critical Earthquake', () => {
    expect(warrior().add(1, 'Guard').conjure('earthquake').answer('test', [1]).conditions('a')).toEqual(['Buried'])
  })

  it('brings those summoned beforehand into the next fight, until their time is up', () => {
    const table = warrior().conjure('summon-creatures-i').pass(8).add(1, 'Guard').begin('Ana')
    expect([table.foes.length, table.group('b').ally, table.rounds().foe('b').fled]).toEqual([4, true, undefined])
    expect(table.rounds(2).foe('b').fled).toBe(true)
  })
})

describe('afflictions and cures', () => {
  const plagued = () => warrior().join('Bo').conjure('plague', 'Bo').answer('test', 'pass')

  it('makes Plague helpless in a Round and fatal in two Turns', () => {
    const table = plagued().pass(1)
    expect([table.pc('Bo').conditions[0]?.helpless, table.pass(18).pc('Bo').hp, table.pass(1).pc('Bo').hp]).toEqual([
      true,
      50,
      0,
    ])
  })

  it('cures disease and poison', () => {
    expect(plagued().pass(5).conjure('cure-disease', 'Bo').pass(30).pc('Bo').hp).toBe(50)
    expect(ail(warrior(), 'Poisoned').conjure('neutralize-poison').conditions('Ana')).toEqual([])
    expect(ail(warrior(), 'Paralysed').conjure('restoration').conditions('Ana')).toEqual([])
  })

  it('disenchants only a spell below the caster’s level', () => {
    expect(warrior([], 2).conjure('fly').conjure('disenchantment').conditions('Ana')).toEqual(['Flying'])
    expect(warrior([], 3).conjure('fly').conjure('disenchantment').conditions('Ana')).toEqual([])
  })

  it('enchants steel to +2, or +1 on a failure', () => {
    const table = warrior(['long-steel']).conjure('enchant-weapons-and-armor')
    expect(table.answer('test', 'pass').item('Ana', 'long-steel').bonus).toBe(2)
    expect(table.undo().answer('test', 'fail').item('Ana', 'long-steel').bonus).toBe(1)
  })

  it('lets Darkvision see, and conjured food spare the rations', () => {
    const table = warrior(['preserved-rations']).conjure('darkvision').conjure('create-food-and-drink')
    expect([lightingOf(table.view).seeing, table.pass(DAY - 1).prompts()]).toEqual([['Ana'], []])
  })
})

describe('the dead', () => {
  const bereaved = () => warrior().join('Bo').hurt('Bo', 50).answer('out-of-action', 'lost')

  it.each([
    ['revivify', 7],
    ['eye-of-bestowing-life', 21],
    ['the-helmet-of-the-three-pointed-star', 1],
  ])('return by %s within %i days', (id, days) => {
    const raised = (minutes: number) => {
      const table = bereaved().pass(minutes)
      return !(id in rulebook.spells ? table.conjure(id) : table.give(id).use(id)).pc('Bo').dead
    }
    expect([raised(days * DAY), raised(days * DAY + 1)]).toEqual([true, false])
  })

  it('take a free seat if theirs is filled', () => {
    expect(bereaved().join('Cy').conjure('revivify').pc('Bo').seat).toBe(3)
  })

  it('walk at half strength when reanimated, and die in a week unless revivified', () => {
    const table = bereaved().conjure('reanimation')
    expect((['STR', 'DEX', 'CON', 'CHA'] as const).map((each) => scoreOf(table.pc('Bo'), each))).toEqual([5, 5, 10, 5])
    expect(table.pass(7 * DAY).pc('Bo').dead).toBe(true)
    expect(
      table
        .undo()
        .conjure('revivify', 'Bo')
        .pass(7 * DAY)
        .pc('Bo').dead,
    ).toBeUndefined()
  })
})
