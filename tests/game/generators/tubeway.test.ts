import { describe, expect, it } from 'vitest'
import { HOUR } from '#game/core/time'
import { span } from '../table'
import { Desk } from './desk'

const station = (...faces: number[]) => new Desk('tubeway-station').roll(...faces)

describe('a station', () => {
  it('reads the book’s example, but for the god that its own table gives', () => {
    expect(station(2, 1, 7, 3, 8, 10).words).toEqual({
      level: '3',
      size: '1',
      age: 'Llyáni Empire',
      location: 'Salarvyá',
      temple: 'Ksárul',
      encounter: '8 Mrúr',
    })
  })

  it('throws six dice and no more, and can be fought', () => {
    const desk = station(2, 5, 8, 1, 10, 12)
    expect(desk.thrown).toEqual([4, 6, 8, 10, 12, 20])
    expect(desk.log).toEqual([
      'Tubeway station: Livyánu: 3 levels down, 2 tubes, The Latter Times. Temple of Dlamélish. Encounter: 1 Ngóro.',
    ])
    expect(desk.meet()).toMatchObject([{ number: { value: 1 }, hd: { value: 16 } }])
  })

  it('reuses the dice that its rows mention', () => {
    expect(station(4, 6, 4, 9, 11, 14).words).toMatchObject({
      level: '9',
      size: '11',
      location: 'Hlüssyál',
      temple: 'The One Other',
      encounter: '17 Qól',
    })
    expect(station(1, 1, 2, 9, 1, 19).words).toMatchObject({
      level: '2',
      location: 'City of the Red-Tiled Roofs',
      temple: 'Drá',
      encounter: 'Nexus points: 1',
    })
  })

  it('has 27 locations', () => {
    const places = span(1, 10).flatMap((d10) => span(1, 4).map((d8) => station(1, 1, d8, d10, 1, 1).words.location))
    expect(new Set(places).size).toBe(27)
  })

  it('brings two encounters on a 20, rerolling only an 8 on the d8', () => {
    expect(station(2, 3, 4, 1, 1, 20).words.encounter).toBe("4 Warriors and 2 Thúnru'u")
    expect(station(2, 3, 8, 1, 1, 20, 8, 1).words).toMatchObject({
      age: 'The Latter Times',
      encounter: '8 Warriors and 3 Káyi',
    })
  })

  it('carries a changed die to each part that uses it, unless that is locked', () => {
    const desk = station(4, 1, 1, 1, 5, 2).lock('level').change('size', {}, [6])
    expect(desk.words).toMatchObject({ level: '4', size: '5', encounter: '6 Priests' })
  })
})

describe('a travel disk', () => {
  it('is kept at once, and untouched by the next', () => {
    const desk = new Desk('travel-disk').roll()
    const first = desk.resultOf('travel-disk')
    expect(first.parts).toHaveLength(10)
    desk.roll()
    expect(desk.state.generated[first.id]).toEqual(first)
    expect([first.title, desk.resultOf('travel-disk').title]).toEqual(['Travel disk 1', 'Travel disk 2'])
  })

  it('takes the party to the same station each time, in d12+d12 hours', () => {
    const desk = new Desk('travel-disk').roll().change('button-3', {}, [4, 5, 8, 1, 10, 12])
    for (const [first, second] of [
      [3, 4],
      [5, 6],
    ]) {
      const { clock } = desk.state
      desk.do('generator.ride', { id: desk.id, partId: 'button-3' }, [first, second])
      expect(desk.state.clock - clock).toBe((first + second) * HOUR)
      expect(desk.state.place).toEqual({ terrain: 'underworld', depth: 8 })
      expect(desk.resultOf('tubeway-station').title).toBe('Station under Livyánu')
      expect(desk.thrown, 'the trip and the station, with no checks').toEqual([12, 12, 4, 6, 8, 10, 12, 20])
    }
  })

  it('waits for the fight to end', () => {
    const desk = new Desk('travel-disk').roll().add(1, 'qol')
    expect(() => desk.do('generator.ride', { id: desk.id, partId: 'button-1' })).toThrow('before the car leaves')
  })
})
