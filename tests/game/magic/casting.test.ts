import { describe, expect, it } from 'vitest'
import type { MagicGame } from '#game/magic/spellbook'
import { DAY, HOUR } from '#game/core/time'
import { openLibrary } from '#game/library/library'
import { spellSchema } from '#game/library/magic/schema'
import { grantSpells } from '#game/magic/learning'
import { mayLearn, memoryOf } from '#game/magic/spellbook'
import { rulebook } from '#main/rulebook'
import { found, loaded } from '../table'
import { Circle } from './bench'

const bagDie = (table: Circle) => table.item('Ana', 'sorcerers-bag').usage?.die
const withCoins = (table: Circle, kaitars: number) => {
  const { ana, state } = table
  table.state = {
    ...state,
    characters: { ...state.characters, [ana.id]: { ...ana, coins: { ...ana.coins, kaitars } } },
  }
  return table
}

describe('learning', () => {
  function granted(
    table: Circle,
    kind: 'character-made' | 'level-gained',
    automatic: boolean,
    dice = table.world.dice,
  ) {
    const state = structuredClone(table.state)
    const game: MagicGame = { ...table.world, dice, state, book: rulebook, library: openLibrary(rulebook), emit() {} }
    grantSpells(game, { kind, characterId: table.ana.id, automatic })
    table.state = state
    return table
  }

  it.each([
    ['priest', 6],
    ['shaman', 6],
    ['sorcerer', 6],
    ['dilettante', 4],
    ['warrior', undefined],
  ])('gives a %s who rolls 4 this many first spells: %s', (calling, count) => {
    const table = granted(new Circle({ class: calling }), 'character-made', false, loaded(4))
    expect(table.spellbook?.owed.length).toBe(count)
    expect(table.ana.items.map(({ usage }) => usage?.die)).toEqual(count ? [10] : [])
  })

  it('settles picks one by one, or at random with a level 0 spell in mind', () => {
    const table = granted(new Circle(), 'character-made', false, loaded(1)).learn('sleep')
    expect(table.spellbook?.owed).toEqual([1, 1])
    const { known, prepared, owed } = found(
      table.do('spell.pickAtRandom', { characterId: table.ana.id }).spellbook,
      'a book',
    )
    expect([known.length, owed, prepared.map((id) => rulebook.spells[id]?.level)]).toEqual([3, [], [0]])
  })

  it('adds every level 0 spell under the house rule', () => {
    const table = granted(new Circle().rules({ firstSpells: 'all-level-0' }), 'character-made', false, loaded(1))
    expect([table.spellbook?.known.length, table.spellbook?.owed.length]).toEqual([10, 3])
  })

  it.each([
    ['human', 'priest', 1, 1, 0, [0]],
    ['human', 'priest', 2, 2, 1, [1]],
    ['human', 'sorcerer', 7, 7, 3, [3]],
    ['shen', 'sorcerer', 7, 7, 1, [1]],
    ['ahoggya', 'shaman', 4, 4, 1, [1]],
    ['human', 'dilettante', 3, 1, 1, []],
    ['human', 'dilettante', 8, 4, 1, [1]],
  ])('%s %s %i memorises %i up to level %i, and is owed %j', (species, calling, level, slots, maxLevel, owed) => {
    const table = granted(new Circle({ species, class: calling, level }), 'level-gained', false)
    expect([memoryOf(rulebook, table.ana), table.spellbook?.owed]).toEqual([{ slots, maxLevel }, owed])
  })

  it.each([
    [{}, 'missile-of-mettalja', true],
    [{}, 'lock-knock', false],
    [{}, 'slow', false],
    [{ level: 3 }, 'slow', true],
    [{ class: 'shaman' }, 'spiritism', true],
    [{ class: 'shaman' }, 'missile-of-mettalja', false],
    [{ species: 'hegleth' }, 'light', false],
  ])('%j may learn %s: %s', (sheet, id, may) => {
    expect(mayLearn(rulebook, new Circle(sheet).ana, found(rulebook.spells[id], id))).toBe(may)
  })

  it('holds a caster to the spells that fit in mind', () => {
    const table = new Circle({ level: 2 }).learn('light', 'esp', 'sleep', 'slow')
    const memorise = (spellId: string) => table.do('spell.memorise', { characterId: table.ana.id, spellId })
    expect(() => memorise('slow')).toThrow('level 1 at most')
    expect(() => memorise('web')).toThrow('no copy')
    expect(memorise('sleep').spellbook?.prepared).toEqual(['light', 'sleep'])
    expect(() => memorise('esp')).toThrow('only 2 spells')
  })

  it('treats a campaign’s own spell like the book’s', () => {
    const table = new Circle().add(1, 'Guard')
    const modes = [
      { targets: 'foes', count: '1', effects: [{ kind: 'damage', dice: '2d4+1' }], scaling: { everyLevels: 1 } },
    ]
    const spark = spellSchema.parse({ id: 'spark', name: 'Spark', level: 0, modes })
    table.state = { ...table.state, own: { ...table.state.own, spells: { spark } } }
    table.do('character.edit', { id: table.ana.id, level: 2 }).highDice()
    expect(table.learn('spark').cast('spark').foe('a').hp).toBe(50 - 18)
  })
})

describe('casting from memory', () => {
  it('rolls the bag for a ritual, and not for a psychic spell', () => {
    expect(bagDie(new Circle().learn('light').cast('light', '', {}, [2]))).toBe(8)
    expect(new Circle().learn('esp').cast('esp').thrown).toEqual([])
  })

  it('needs something left in the bag', () => {
    const table = new Circle().learn('light').editItem('Ana', 'sorcerers-bag', { quantity: 0 })
    expect(() => table.cast('light')).toThrow('needs a sorcerer’s bag')
  })

  it('adds the spell’s level to the test to keep it, at Disadvantage the second time in a day', () => {
    const table = new Circle({ level: 3, scores: { PSY: 12 } }).learn('telepathy').cast('telepathy')
    expect(table.ask('keep-spell').detail).toBe('PSY test: 10 or less')
    expect(table.answer('keep-spell', [10]).cast('telepathy').ask('keep-spell').detail).toContain('Disadvantage')
    table.answer('keep-spell', 'Kept').pass(DAY)
    expect(table.cast('telepathy').ask('keep-spell').detail).toBe('PSY test: 10 or less')
  })

  it('loses the spell on a failure, offers Luck, and gives it back after a night', () => {
    const table = new Circle().learn('esp').cast('esp').answer('keep-spell', [11])
    expect(table.offered('keep-spell')).toEqual(['Lost', 'Spend Luck'])
    table.answer('keep-spell')
    expect(() => table.cast('esp', '', { source: 'memory' })).toThrow('has not memorised')
    expect(table.do('time.rest', { length: 'sleep' }).answer('memorise').spellbook?.lost).toEqual([])
  })

  it('puts a poor caster at Disadvantage', () => {
    expect(new Circle({ species: 'shen' }).learn('esp').cast('esp').ask('keep-spell').detail).toContain('Disadvantage')
  })

  it('tests against the most powerful target', () => {
    const table = new Circle().add(1, 'Guard').add(1, 'Ogre', { hd: 4 })
    expect(table.conjure('doomkill', '', undefined, [6, 6]).ask('test').detail).toBe('DEX test: 7 or less')
  })

  it('asks for a target where there is a choice', () => {
    const table = new Circle().add(2, 'Guard')
    expect(() => table.conjure('fear')).toThrow('Choose a target')
    expect(() => table.conjure('fear', 'a b')).toThrow('at most 1 target')
  })
})

describe('reading a spell', () => {
  it('takes a Turn and a roll of the bag, with no test to keep it', () => {
    const table = new Circle().learn('esp').cast('esp', '', { source: 'book' }, [1])
    expect([table.state.clock, bagDie(table), table.prompts(), table.conditions('Ana')]).toEqual([490, 8, [], ['ESP']])
  })

  it('takes ten Rounds in a fight', () => {
    const table = new Circle().learn('levitate').add(1, 'Guard').begin('Ana').cast('levitate', '', { source: 'book' })
    expect(table.rounds(9).conditions('Ana')).toEqual([])
    expect(table.rounds().conditions('Ana')).toEqual(['Levitate'])
  })

  it('uses up a scroll', () => {
    const table = new Circle({ class: 'agent' })
    table.do('scroll.give', { characterId: table.ana.id, spellId: 'light' }).cast('light')
    expect([table.ana.items, table.conditions('Ana')]).toEqual([[], ['Light']])
  })

  it('allows Demonology once a week', () => {
    const table = new Circle().learn('demonology').highDice().cast('demonology')
    expect(() => table.pass(7 * DAY - 1).cast('demonology')).toThrow('again in 1 Round')
    expect(table.pass(1).cast('demonology').log).toContain('Ana casts Demonology')
  })
})

describe('metal', () => {
  const laden = (kaitars: number) => withCoins(new Circle().join('Bo').learn('esp'), kaitars).cast('esp')

  it('is safe up to twenty coins, and warns before any harm above that', () => {
    expect(laden(20).conditions('Ana')).toEqual(['ESP'])
    const table = laden(21)
    expect([table.titles(), table.ana.hp, table.conditions('Ana')]).toEqual([['Ana is carrying metal'], 50, []])
    expect(table.answer('metal').ana.hp).toBe(50)
  })

  it('is handed to a friend in one step', () => {
    const table = laden(30).answer('metal', 'Hand it to Bo, and cast')
    expect([table.ana.coins.kaitars, table.pc('Bo').coins.kaitars, table.conditions('Ana')]).toEqual([0, 30, ['ESP']])
  })

  it('stops asking once the moment has passed', () => {
    const table = laden(30).pass(10)
    expect([table.prompts('metal'), table.ana.hp, table.conditions('Ana')]).toEqual([[], 50, []])
  })

  it('burns for 3d6, and spoils the spell', () => {
    const table = laden(30).answer('metal', 'anyway', [1, 2, 4])
    expect([table.ana.hp, table.conditions('Ana')]).toEqual([43, []])
  })

  it('counts steel unless it is enchanted', () => {
    const table = new Circle({ gear: ['small-steel'] }).learn('esp')
    expect(table.cast('esp').prompts('metal')).toHaveLength(1)
    expect(table.undo().editItem('Ana', 'small-steel', { bonus: 1 }).cast('esp').conditions('Ana')).toEqual(['ESP'])
  })
})

describe('writing a scroll', () => {
  function written(spellId: string, kaitars = 300) {
    const table = withCoins(new Circle().learn('inscription', spellId), kaitars)
    return table.do('scroll.write', { characterId: table.ana.id, spellId })
  }

  it.each([
    ['light', 1],
    ['sleep', 2],
    ['doomkill', 6],
  ])('of %s takes %i days at 50 káitars', (spellId, days) => {
    const table = written(spellId)
    expect([table.ana.coins.kaitars, table.pass(days * DAY - 1).prompts('scroll')]).toEqual([300 - 50 * days, []])
    expect(table.pass(1).answer('scroll', [10]).ana.items.at(-1)?.scroll).toBe(spellId)
  })

  it('costs the time again on a failure, and the materials too on a 20', () => {
    const table = written('light').pass(DAY).answer('scroll', [11]).pass(DAY)
    expect(table.ana.coins.kaitars).toBe(250)
    expect(table.answer('scroll', [20]).state.timers).toEqual({})
  })

  it('needs the money', () => expect(() => written('sleep', 99)).toThrow('cost 100 káitars'))
})

describe('a foe’s spell', () => {
  const struck = (table: Circle, spellId: string) =>
    table.do('spell.cast', { casterId: table.foe('a').id, spellId, targets: [table.ana.id] })
  const facing = (sheet = {}) => new Circle(sheet).add(1, 'Sorcerer', { hd: 4 }).highDice()

  it('is saved against, for the lesser result', () => {
    const table = struck(facing({ class: 'sorcerer' }), 'radiant-gaze')
    expect(table.ask('save').detail).toBe('DEX test against Radiant Gaze: 7 or less, with Advantage')
    expect(table.answer('save', 'pass').ana.hp).toBe(44)
    expect(table.undo().answer('save', 'fail').ana.hp).toBe(38)
  })

  it('calls for PSY where it names no test, and nothing where it cannot miss', () => {
    expect(struck(facing(), 'sleep').ask('save').detail).toContain('PSY test')
    expect(struck(facing(), 'missile-of-mettalja').ana.hp).toBe(38)
  })

  it('rebounds from a Spell Shield', () => {
    const table = struck(facing().conjure('spell-shield'), 'missile-of-mettalja').answer('test', 'pass')
    expect([table.ana.hp, table.foe('a').hp]).toEqual([50, 38])
    expect(table.undo().answer('test', 'fail').ana.hp).toBe(38)
  })

  it('is swallowed by the Eater of Spells, and pays for one casting', () => {
    const table = struck(facing().learn('esp').conjure('eater-of-spells'), 'sleep').answer('test', 'pass')
    expect(table.cast('esp').prompts('keep-spell')).toEqual([])
    expect(table.cast('esp').prompts('keep-spell')).toHaveLength(1)
  })
})

it('leaves the party in the dark when Light ends', () => {
  const table = new Circle().do('place.set', { terrain: 'underworld', safe: true }).conjure('light')
  expect(table.pass(2 * HOUR - 1).asked()).toEqual([])
  expect(table.pass(1).ask('notice')).toMatchObject({ title: 'Light ends', detail: 'The party is in the dark.' })
})
