import { describe, expect, it } from 'vitest'
import { describeRound } from '#game/combat/order'
import { alone, foursome, type Table } from '../table'

/** Plays out the Round, and gives its turns. */
function round(table: Table) {
  const turns = []
  for (const { round } = table.fight; table.fight.round === round; table.next()) turns.push(table.turn)
  return turns.join(' ')
}

describe('surprise', () => {
  it.each([
    [[10, 10], 'party'],
    [[10, 11], undefined],
    [[11, 10], undefined],
    [[11, 11], 'foes'],
  ])('goes, on DEX and INT dice of %j against 10s, to: %s, whatever the foes’ HD', (dice, side) => {
    expect(alone().add(1, 'Ogre', { hd: 6 }).answer('surprise', dice).fight.surprise).toBe(side)
  })

  it('is rolled by the one best at it', () => {
    const table = alone()
      .join('Bo', { scores: { DEX: 14, INT: 11 } })
      .add(1, 'Thug')
    expect(table.ask('surprise').detail).toBe('Bo tests DEX (14 or less) and INT (11 or less).')
  })

  it('gives the party one free Round, then goes by initiative', () => {
    const table = foursome().add(1, 'Thug').answer('surprise', 'party')
    expect(describeRound(table.fight)).toBe('Surprise Round')
    table.answer('initiative', [20, 20, 20, 20])
    expect([round(table), round(table)]).toEqual(['Ana Bo Cy Di', 'foes Ana Bo Cy Di'])
  })

  it('gives the foes one, and rolls initiative after it if nobody has', () => {
    const table = foursome().add(1, 'Thug').answer('surprise', 'foes')
    expect(table.turn).toBe('foes')
    expect(round(table.do('fight.next', {}, [20, 2, 20, 20]))).toBe('Bo foes Ana Cy Di')
  })

  it('starts Nearby what would have started Far Away', () => {
    const rangeAfter = (side: string) => alone().add(1, 'Thug', { range: 'far' }).answer('surprise', side).group().range
    expect(['party', 'foes', 'neither'].map(rangeAfter)).toEqual(['nearby', 'nearby', 'far'])
  })
})

describe('initiative', () => {
  const rolled = (dice: number[]) =>
    foursome().add(1, 'Ogre', { hd: 6 }).answer('surprise', 'neither').answer('initiative', dice)

  it('starts with the lowest die and goes round the table, then the foes, then those who failed', () => {
    expect(round(rolled([5, 11, 3, 10]))).toBe('Cy Di Ana foes Bo')
  })

  it('holds for the whole fight, a minute to each Round', () => {
    const table = foursome().add(1, 'Thug').begin('Di', 'Bo')
    expect([round(table), round(table)]).toEqual(['Bo Di foes Ana Cy', 'Bo Di foes Ana Cy'])
    expect([describeRound(table.fight), table.state.clock]).toEqual(['Round 3', 482])
  })

  it('rolls the whole opening when the referee just goes on', () => {
    expect(round(foursome().add(1, 'Thug').do('fight.next', {}, [2, 19, 19, 19, 19, 4]))).toBe('Di foes Ana Bo Cy')
  })

  it('can be corrected', () => {
    const table = rolled([2, 20, 20, 20])
    expect(round(table.do('fight.band', { characterId: table.pc('Cy').id, early: true }))).toBe('Ana Cy foes Bo Di')
  })

  it('lets someone go out of turn, and nobody loses theirs', () => {
    const table = rolled([2, 3, 20, 20])
    expect(round(table.do('fight.giveTurn', { turn: table.pc('Di').id }))).toBe('Di Ana Bo foes Cy')
    expect(() => table.do('fight.giveTurn', { turn: 'nobody' })).toThrow('no longer there')
  })

  it('passes over the fallen, and gives allies a turn just before the foes', () => {
    const table = foursome().add(1, 'Thug').add(1, 'Guard', { ally: true }).hurt('Cy', 50).begin('Ana')
    expect(round(table)).toBe('Ana allies foes Bo Di')
  })
})
