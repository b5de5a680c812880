import { describe, expect, it } from 'vitest'
import { attacksOf, hitDieOf, party } from '#game/characters/party'
import { rulebook } from '#main/rulebook'
import { alone, foursome, sample, span, type Table } from '../table'

const seating = ({ state }: Table) => party(state).map(({ seat, name }) => `${seat} ${name}`)

describe('the party', () => {
  it('seats newcomers in turn, with their gear in use', () => {
    const table = sample()
    expect(seating(table)).toEqual(['1 Kágesh', '2 Mísa', '3 Chtík', '4 Visán'])
    expect(
      table
        .pc('Kágesh')
        .items.filter(({ inUse }) => inUse)
        .map(({ name }) => name),
    ).toEqual(['Sword', 'Medium armour', 'Large shield'])
  })

  it('swaps two seats, and leaves out whoever is absent', () => {
    const table = foursome()
    table
      .do('character.edit', { id: table.pc('Di').id, seat: 1 })
      .do('character.edit', { id: table.pc('Bo').id, absent: true })
    expect(seating(table)).toEqual(['1 Di', '3 Cy', '4 Ana'])
  })

  it('gives a dead character’s seat away, and finds another if they come back', () => {
    const table = alone()
    const { id } = table.pc('Ana')
    table.do('character.edit', { id, dead: true }).join('Bo').do('character.edit', { id, dead: false })
    expect(seating(table)).toEqual(['1 Bo', '2 Ana'])
  })

  it('changes nothing when an edit repeats what is so, or leaves a field blank', () => {
    const table = alone()
    table.do('character.edit', { id: table.pc('Ana').id, dead: false, name: undefined, level: undefined })
    expect(table.last.patches).toEqual([])
  })

  it('refuses a class, species or piece of gear that the book lacks', () => {
    for (const sheet of [{ class: 'bard' }, { species: 'elf' }, { gear: ['laser'] }])
      expect(() => alone(sheet)).toThrow('no longer there')
  })

  it.each([
    ['human', 'warrior', false, '1 1 2 2 3 3 4 4 5 5 5'],
    ['human', 'barbarian', true, '1 1 2 2 3 3 4 4 5 5 5'],
    ['human', 'scout', true, '1 1 2 2 3 3 4 4 5 5 5'],
    ['human', 'scout', false, '1 1 1 1 1 1 1 1 1 1 1'],
    ['human', 'dilettante', false, '1 1 1 1 2 2 2 2 3 3 3'],
    ['pe-choi', 'warrior', false, '2 2 3 3 4 4 5 5 6 6 6'],
    ['ahoggya', 'agent', false, '4 4 4 4 4 4 4 4 4 4 4'],
  ])('counts the attacks of a %s %s (ranged: %s) by level', (species, calling, ranged, attacks) => {
    const ana = alone({ species, class: calling }).pc('Ana')
    expect(
      span(1, 11)
        .map((level) => attacksOf(rulebook, { ...ana, level }, ranged))
        .join(' '),
    ).toBe(attacks)
  })

  it.each([
    ['shen', 'warrior', 12],
    ['ahoggya', 'scout', 10],
    ['hegleth', 'priest', 8],
    ['hegleth', 'warrior', 10],
    ['ninin', 'agent', 4],
  ])('gives a %s %s a d%i Hit Die', (species, calling, die) => {
    expect(hitDieOf(rulebook, { species, class: calling })).toBe(die)
  })
})

describe('secret tests', () => {
  it('searches with INT at Disadvantage, which an Agent and the Perceptive cancel', () => {
    const table = sample().do('party.search', {}, [2, 12, 11, 9, 8, 3])
    expect(table.thrown).toHaveLength(6)
    expect(table.ask('notice')).toMatchObject({ title: 'Secret Search', detail: 'Passed: Mísa and Visán.' })
  })

  it('finds with PSY', () => {
    const table = sample().do('party.search', { passive: true }, [11, 2, 13, 13, 13, 2])
    expect(table.ask('notice')).toMatchObject({ title: 'Secret Find', detail: 'Passed: Chtík.' })
  })

  it.each([{ class: 'scout' }, { species: 'hegleth', class: 'warrior' }])(
    'cancels the Disadvantage of %j for traps alone',
    (sheet) => {
      expect([true, false].map((traps) => alone(sheet).do('party.search', { traps }).thrown.length)).toEqual([1, 2])
    },
  )
})
