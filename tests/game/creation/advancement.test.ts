import { describe, expect, it } from 'vitest'
import type { CommandArgs } from '#game/campaign/commands'
import { alone, sample, type Table } from '../table'

const levelUp = (table: Table, args: Partial<CommandArgs<'character.levelUp'>>, faces?: number[], name = 'Ana') =>
  table.do('character.levelUp', { id: table.pc(name).id, ...args }, faces).pc(name)

describe('events', () => {
  it('go to those present, and a slow species needs one more', () => {
    const table = sample()
    table.do('character.edit', { id: table.pc('Mísa').id, absent: true }).join('Guest', { class: 'guest' })
    expect(table.do('party.award', { events: 2 }).log).toEqual(['2 events survived: Kágesh 2/2, Chtík 2/3, Visán 2/2'])
    expect(table.titles('notice')).toEqual(['Kágesh and Visán can level up'])
  })

  it('are counted afresh for each level', () => {
    const table = alone().do('party.award', { events: 2 })
    expect(levelUp(table, {})).toMatchObject({ level: 2, events: 0 })
    expect(table.titles('notice')).toEqual([])
    expect(table.do('party.award').log).toEqual(['1 event survived: Ana 1/3'])
  })
})

describe('a new level', () => {
  it('raises a score on a roll above it, with two dice for the favoured one', () => {
    const table = alone({ scores: { CHA: 20 } })
    const { scores } = levelUp(table, { favoured: 'INT' }, [11, 10, 1, 3, 15, 9, 20])
    expect(scores).toEqual({ STR: 11, DEX: 10, CON: 10, INT: 11, PSY: 10, CHA: 20 })
    expect(() => levelUp(table, { favoured: 'STR' })).toThrow('Ana can favour only DEX or INT.')
  })

  it('tests base scores, not drained ones', () => {
    const table = alone()
    table.do('character.edit', { id: table.pc('Ana').id, drained: { STR: 4 } })
    expect(levelUp(table, { favoured: 'DEX' }, [9]).scores.STR).toBe(10)
  })

  it('rerolls every Hit Die, and gains at least 1', () => {
    const table = sample()
    table.do('body.set', { id: table.pc('Kágesh').id, hp: 2 })
    expect(levelUp(table, { raised: [], hp: 9 }, [], 'Kágesh')).toMatchObject({ maxHp: 11, hp: 3 })
    expect(levelUp(table, { raised: [] }, [3, 5], 'Mísa')).toMatchObject({ maxHp: 8, hp: 8 })
    expect(() => levelUp(table, { hp: 13 }, [], 'Visán')).toThrow('2d6 cannot total 13.')
  })

  it('rolls two more dice for the Powerful', () => {
    const table = alone({ species: 'shen', class: 'scout' })
    levelUp(table, { raised: [] })
    expect(table.thrown).toEqual([10, 10, 10, 10])
  })

  it('adds one die under the house rule', () => {
    expect(levelUp(alone({ level: 3 }).rules({ levelHp: 'add-die' }), { raised: [] }, [4]).maxHp).toBe(54)
  })

  it('brings a Priest a specialty at level 4, and not before', () => {
    const table = alone({ class: 'priest', level: 2 })
    expect(levelUp(table, { specialty: 'Botany' }).specialties).toEqual([])
    expect(levelUp(table, { specialty: 'Tubeways' }).specialties).toEqual(['Tubeways'])
  })
})
