import { describe, expect, it } from 'vitest'
import { DAY } from '#game/core/time'
import { openLibrary } from '#game/library/library'
import { drawMagicItem } from '#game/magic/treasure'
import { rulebook } from '#main/rulebook'
import { loaded, span } from '../table'
import { Circle } from './bench'

const EYE = 'eye-of-illuminating-glory'
const USEFUL = 'thoroughly-useful-eye'

describe('charges', () => {
  it.each([
    [2, 4],
    [3, 4],
    [4, 6],
    [6, 6],
    [7, 8],
    [8, 10],
    [9, 12],
    [10, 20],
    [11, 20],
    [12, 30],
  ])('rolled at %i on first use are Ud%i', (total, die) => {
    const table = new Circle().give(EYE)
    expect(table.device(EYE)?.usage).toBeUndefined()
    expect(
      table.use(EYE, '', undefined, [Math.floor(total / 2), Math.ceil(total / 2), 3]).device(EYE)?.usage?.die,
    ).toBe(die)
  })

  it('are the lowest two of 3d6 for a gift, and as stated where the book states them', () => {
    expect(new Circle().give(EYE, { gift: true }).use(EYE, '', undefined, [6, 1, 2, 3]).device(EYE)?.usage?.die).toBe(4)
    expect(new Circle().give('the-alluring-maiden-of-nga').ana.items[0]?.usage?.die).toBe(8)
  })

  it('run out, and come back a size a week from the Thoroughly Useful Eye', () => {
    const table = new Circle().highDice().give(EYE).use(EYE, '', undefined, [1, 1, 1])
    const recharge = () => table.do('magic.recharge', table.held(EYE)).device(EYE)?.usage?.die
    expect(() => table.use(EYE)).toThrow('no charges left')
    expect(recharge).toThrow('Nobody here has')
    table.give(USEFUL)
    expect(recharge()).toBe(4)
    expect(recharge).toThrow('again in 7 days')
    table.pass(7 * DAY)
    expect(recharge()).toBe(6)
  })

  it('end with the beetle that crumbles', () => {
    const id = 'amulet-of-finding-treasure-in-the-underworld'
    expect(new Circle().give(id).use(id).ana.items).toEqual([])
  })
})

describe('an unidentified item', () => {
  it.each(
    Object.values(rulebook.magicItems)
      .filter(({ modes }) => modes.length)
      .map(({ id, name }) => [id, name]),
  )('%s never gives its name away', (id, name) => {
    const table = new Circle().give(id).use(id)
    expect(JSON.stringify([table.state, table.history.map(({ log }) => log)])).not.toContain(name)
  })

  it('takes its true name once identified', () => {
    const table = new Circle().give(EYE)
    expect(table.device(EYE)?.name).toBe('Unknown Eye')
    expect(table.do('magic.identify', { ...table.held(EYE), identified: true }).device(EYE)?.name).toBe(
      'Eye of Illuminating Glory',
    )
  })
})

it('takes a unique artifact off the treasure list once it is found', () => {
  const { state } = new Circle().give('the-boots-of-changela').give('the-chariot-of-the-gods')
  const draw = (face: number) =>
    drawMagicItem({ dice: loaded(face), library: openLibrary(rulebook), state }, 'artifact').id
  const left = span(1, 23).map(draw)
  expect([new Set(left).size, left.includes('the-boots-of-changela')]).toEqual([23, false])
  expect(() => draw(24)).toThrow('d23')
})

describe('what items do', () => {
  const fighter = (gear: string[] = []) => new Circle({ class: 'warrior', gear }).add(1, 'Guard')
  const strike = (table: Circle, faces: number[]) =>
    50 - table.do('character.attack', { id: table.ana.id, targets: table.ids('a') }, faces).foe('a').hp

  it('the Hammer gives +2 STR and +3 damage', () => {
    const id = 'the-hammer-of-pendarte-of-kheiris'
    const table = fighter().give(id)
    expect(strike(table.do('item.edit', { ...table.held(id), inUse: true }), [12, 8])).toBe(11)
  })

  it('the Gloves give Advantage and criticals', () => {
    expect(strike(fighter(['long-chlen']).give('the-gloves-of-chirene').use('the-gloves-of-chirene'), [19, 5, 7])).toBe(
      14,
    )
  })

  it.each([
    ['Edged weapon', 3],
    ['Other weapon', 2],
  ])('strengthening stops, for an %s, at +%i', (mode, most) => {
    const id = 'eye-of-strengthening-the-majesty-of-weapons'
    const table = fighter(['long-steel']).highDice().give(id)
    expect(span(1, 4).map(() => table.use(id, '', mode).item('Ana', 'long-steel').bonus)).toEqual([1, 2, most, most])
  })

  it('one amulet keeps acid from steel', () => {
    const rule = { name: 'Spittle', rounds: 1, onEnd: [{ kind: 'corrode' as const, rounds: 1 }] }
    const spat = (table: Circle) =>
      table
        .do('condition.add', { targets: [table.ana.id], rule })
        .pass(3)
        .item('Ana', 'long-steel').broken
    const armed = () => new Circle({ gear: ['long-steel'] })
    expect([spat(armed()), spat(armed().give('amulet-of-invincible-steel'))]).toEqual([true, undefined])
  })

  it('another stops the Grey Hand', () => {
    const table = fighter().give('amulet-of-protection-against-the-grey-hand')
    table.do('spell.cast', { casterId: table.foe('a').id, spellId: 'the-grey-hand' })
    expect([table.prompts('save'), table.log.at(-1)]).toEqual([[], 'No effect on Ana'])
  })

  it('the Good God keeps the fallen down', () => {
    const id = 'amulet-of-the-good-god'
    expect(new Circle().add(1, 'mrur').hurt('a', 50).give(id).use(id, '', 'Lay to rest').state.timers).toEqual({})
  })

  it('the Eye of Healing passes a test against poison', () => {
    const id = 'ineluctable-eye-of-healing'
    const table = new Circle().give(id).do('party.save', { attribute: 'CON', against: 'poison', damage: 'd6' })
    expect(table.use(id, '', 'Cure').prompts('save')).toEqual([])
  })

  it('the Speaker to Heaven cancels the Disadvantage on one prayer', () => {
    const table = new Circle().give('the-speaker-to-heaven').use('the-speaker-to-heaven')
    const pray = () => table.do('magic.pray', { characterId: table.ana.id }).ask('test').detail
    expect(pray()).toBe('PSY test to be heard: 11 or less')
    table.answer('test', 'fail')
    expect(pray()).toContain('Disadvantage')
  })
})
