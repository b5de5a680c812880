import { describe, expect, it } from 'vitest'
import { party, scoreOf } from '#game/characters/party'
import { testFor } from '#game/characters/tests'
import { parkedFights } from '#game/combat/fight'
import { ATTRIBUTES } from '#game/core/terms'
import { DAY, HOUR } from '#game/core/time'
import { rulebook } from '#main/rulebook'
import { alone, foursome, type Table } from '../table'

const scores = (table: Table) => ATTRIBUTES.map((attribute) => scoreOf(table.pc('Ana'), attribute)).join(' ')

describe('Out of Action', () => {
  const fate = (die: number) => alone().hurt('Ana', 50).answer('out-of-action', [die, 3])

  it('waits for the end of the fight', () => {
    const table = alone().add(1, 'Thug').hurt('Ana', 50)
    expect([table.prompts('out-of-action'), table.do('fight.end').titles()]).toEqual([[], ['Ana is Out of Action']])
  })

  it('1: wakes with d4 HP and nothing worse', () => {
    expect([fate(1).pc('Ana').hp, fate(1).thrown, fate(1).conditions('Ana'), scores(fate(1))]).toEqual([
      3,
      [6, 4],
      [],
      '10 10 10 10 10 10',
    ])
  })

  it('2: tests at Disadvantage for an hour', () => {
    const table = fate(2)
    const edgeAfter = (minutes: number) => testFor(rulebook, table.pass(minutes).pc('Ana'), { attribute: 'INT' }).edge
    expect([edgeAfter(HOUR - 1), edgeAfter(1)]).toEqual(['disadvantage', undefined])
  })

  it('3: loses 2 STR, DEX and CON for a day', () => {
    const table = fate(3)
    expect([scores(table.pass(DAY - 1)), scores(table.pass(1))]).toEqual(['8 8 8 10 10 10', '10 10 10 10 10 10'])
  })

  it('4: loses 4 CHA for good', () => {
    expect(scores(fate(4).pass(30 * DAY))).toBe('10 10 10 10 10 6')
  })

  it('5: loses 2 STR or DEX for good, as the player picks', () => {
    expect(
      ['STR', 'DEX'].map((pick) =>
        scores(
          fate(5)
            .answer('crippled', pick)
            .pass(30 * DAY),
        ),
      ),
    ).toEqual(['8 10 10 10 10 10', '10 8 10 10 10 10'])
  })

  it('6: is dead', () => {
    expect([fate(6).pc('Ana').dead, party(fate(6).state), fate(6).prompts()]).toEqual([true, [], []])
  })

  it('is dead without a roll if the body is not recovered', () => {
    const table = alone().hurt('Ana', 50).answer('out-of-action', 'lost')
    expect([table.pc('Ana').dead, table.thrown]).toEqual([true, []])
  })

  it('does not cure a slow venom', () => {
    const table = alone().add(1, 'qaqtla').blow('a', 'Ana').answer('save', 'Failed').hurt('Ana', 50).do('fight.end')
    expect(table.answer('out-of-action', [1, 4]).pass(HOUR).titles('out-of-action')).toEqual(['Ana is Out of Action'])
  })

  it('is rolled once for two doses of venom', () => {
    const table = alone()
      .add(2, 'qaqtla')
      .blow('a', 'Ana')
      .answer('save', 'Failed')
      .pass(1)
      .blow('b', 'Ana')
      .answer('save', 'Failed')
    table.do('fight.end').pass(HOUR).answer('out-of-action', [1, 4])
    expect(table.pass(HOUR).pc('Ana').hp).toBe(4)
  })
})

describe('ending a fight', () => {
  it('counts the last Round, or the rest of the Turn, and forgets the foes', () => {
    const table = alone().add(1, 'Thug').begin().rounds(2).hurt('a', 50).do('fight.end')
    expect([table.state.clock, table.state.fights, table.state.foes, table.last.scene]).toEqual([
      483,
      {},
      {},
      { kind: 'title' },
    ])
    expect(table.undo().do('fight.end', { finishTurn: true }).state.clock).toBe(490)
  })

  it('rolls ammunition once for each who shot, hit or miss', () => {
    const table = foursome({ gear: ['short-bow', 'quiver'] })
      .add(1, 'Thug')
      .begin('Ana')
      .hurt('a', 2)
      .hurt('a', 2)
    table.do('character.attack', { id: table.pc('Cy').id, targets: [table.foe('a').id] }, [19]).do('fight.end')
    expect(table.ask('usage').picks?.options.map(({ label }) => label)).toEqual(['Ana d10', 'Cy d10'])
    table.answer('usage', [3, 2])
    expect(['Ana', 'Cy'].map((name) => table.item(name, 'quiver').usage?.die)).toEqual([10, 8])
  })

  it('settles the whole checklist in one step', () => {
    const table = foursome({ gear: ['quiver'] })
      .add(2, 'mrur')
      .add(2, 'vringalu')
      .hurt('a b c Cy Di', 50)
    table.do('fight.end', {
      leftBehind: [table.pc('Di').id],
      shooters: [table.pc('Bo').id],
      layToRest: [table.group('a').id],
      harvest: [table.group('c').id],
    })
    expect([table.pc('Di').dead, table.state.timers]).toEqual([true, {}])
    expect(table.titles()).toEqual(['Spoils', 'Ammunition', 'Cy is Out of Action'])
    expect(table.ask('notice').detail).toBe('Wings of 1 Vringálu: 200 káitars')
  })

  it('keeps the foes as they are after a retreat, for a new opening', () => {
    const table = alone().add(2, 'Thug').begin('Ana').hurt('a', 20).do('fight.end', { retreat: true })
    const [{ id }] = parkedFights(table.state)
    table.pass(DAY).do('fight.resume', { id })
    expect([table.foes.map(({ hp }) => hp), table.titles()]).toEqual([
      [30, 50],
      ['Surprise', 'Initiative'],
    ])
  })

  it('has those who run from numbers weigh them again when met again', () => {
    const table = foursome().add(1, 'qol').begin().answer('flight', 'Stay')
    const { id } = table.fight
    expect(table.do('fight.end', { retreat: true }).do('fight.resume', { id }).begin().titles('flight')).toEqual([
      'Qól would flee',
    ])
  })

  it('remembers the dead who will rise, and offers the fight again', () => {
    const table = alone().add(2, 'mrur').hurt('a b', 50).do('fight.end')
    expect(parkedFights(table.state)).toEqual([])
    expect([table.pass(HOUR).state.clock, table.titles('risen')]).toEqual([500, ['Mrúr rising from the dead']])
    expect(table.answer('risen', 'Fight them').foes.map(({ hp }) => hp)).toEqual([50, 50])
  })

  it('forgets them once their rising is called off', () => {
    const table = alone().add(2, 'mrur').hurt('a b', 50).do('fight.end')
    expect(table.do('timer.cancel', { ids: Object.keys(table.state.timers) }).state.fights).toEqual({})
  })
})
