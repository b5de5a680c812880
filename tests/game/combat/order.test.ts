import fc from 'fast-check'
import { expect, it } from 'vitest'
import { party, standingParty } from '#game/characters/party'
import { anyShownStanding, groupsOf } from '#game/combat/fight'
import { foursome, type Table } from '../table'

const among = <Each>(list: Each[], index: number) => list.slice(index % list.length).slice(0, 1)
const everyone = ({ state }: Table) => Object.values(state.characters)

const CHANGES: Record<string, (table: Table, index: number) => unknown> = {
  join: (table, index) => table.join('New', { seat: (index % 6) + 1 }),
  leave: (table, index) => among(everyone(table), index).map(({ id }) => table.do('character.remove', { id })),
  stepOutOrIn: (table, index) =>
    among(everyone(table), index).map(({ id, absent }) => table.do('character.edit', { id, absent: !absent })),
  changeSeat: (table, index) =>
    among(everyone(table), index).map(({ id }) => table.do('character.edit', { id, seat: (index % 5) + 1 })),
  changeBand: (table, index) =>
    among(everyone(table), index).map(({ id }) => table.do('fight.band', { characterId: id, early: index % 2 === 0 })),
  fallOrRise: (table, index) =>
    among(party(table.state), index).map(({ id, hp }) => table.do('body.set', { id, hp: hp ? 0 : 5 })),
  addFoe: (table) => table.add(1, 'Thug'),
  addAlly: (table) => table.add(1, 'Guard', { ally: true }),
  removeFoe: (table, index) => among(table.foes, index).map(({ id }) => table.do('foes.remove', { ids: [id] })),
  parkAndResume(table) {
    const { id } = table.fight
    table.do('fight.park').do('fight.resume', { id })
  },
}

function owedATurn({ state, fight }: Table) {
  const allied = groupsOf(state, fight).some((group) => group.ally && anyShownStanding(state, group))
  return ['foes', ...(allied ? ['allies'] : []), ...standingParty(state).map(({ id }) => id)]
}

it('never skips or repeats a turn, whoever comes or goes mid-Round', () => {
  const step = fc.tuple(fc.oneof(fc.constant('next'), fc.constantFrom(...Object.keys(CHANGES))), fc.nat(59))
  const dice = fc.array(fc.integer({ min: 1, max: 20 }), { minLength: 4, maxLength: 4 })
  const property = fc.property(dice, fc.array(step, { minLength: 10, maxLength: 40 }), (initiative, steps) => {
    const table = foursome().add(2, 'Thug').answer('surprise', 'neither').answer('initiative', initiative)
    let taken = [table.fight.turn]
    for (const [change, index] of steps) {
      const before = table.fight
      if (change === 'next') table.next()
      else CHANGES[change](table, index)
      const { round, turn } = table.fight
      const stillHere =
        before.turn === 'foes' || before.turn === 'allies' || party(table.state).some(({ id }) => id === before.turn)
      if (change !== 'next' && stillHere) expect([round, turn]).toEqual([before.round, before.turn])
      else if (round === before.round) {
        expect(taken).not.toContain(turn)
        taken.push(turn)
      } else {
        expect(round).toBe(before.round + 1)
        expect(taken).toEqual(expect.arrayContaining(owedATurn(table)))
        taken = [turn]
      }
    }
  })
  fc.assert(property, { seed: 1975, numRuns: 100 })
})
