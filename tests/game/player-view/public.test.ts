import { describe, expect, it } from 'vitest'
import { UNKNOWN_EMBLEM } from '#game/library/terms'
import { buildPlayerView } from '#game/player-view/build'
import { alone, found, foursome, type Table } from '../table'
import { viewOf } from './audience'

function fightSeen({ state }: Table) {
  const view = viewOf(state, { kind: 'fight' })
  return found(view.scene === 'fight' ? view : undefined, 'a fight on show')
}

const cardOn = ({ state }: Table) => found(state.encounters[state.encounterId ?? ''], 'a card')
const cardSeen = (table: Table) => viewOf(table.state, { kind: 'encounter', id: cardOn(table).id })
const editBand = (table: Table, index: number, changes: { alias?: string; hidden?: boolean; creatureId?: string }) =>
  table.do('encounter.editBand', { id: found(cardOn(table).bands[index], 'a band').id, ...changes })

describe('scenes', () => {
  it('a blackout carries nothing of what it covers', () => {
    expect(viewOf(alone().add(1, 'mrur').state, { kind: 'fight' }, true)).toEqual({ scene: 'blackout' })
  })

  it('the title card stands in for anything missing', () => {
    const title = { scene: 'title', campaign: 'Test', time: 'Day 1, 08:00' }
    for (const kind of ['fight', 'encounter', 'creature'] as const)
      expect(viewOf(alone().state, { kind, id: 'gone' })).toEqual(title)
    expect(buildPlayerView(undefined, { scene: { kind: 'fight' }, blackout: false })).toEqual({ scene: 'title' })
  })

  it('a creature is its name, emblem and pronunciation, and none of its numbers', () => {
    expect(viewOf(alone().state, { kind: 'creature', id: 'mrur' })).toEqual({
      scene: 'creature',
      name: 'Mrúr',
      emblem: 'skeleton',
      pronunciation: expect.any(String),
    })
  })
})

describe('an encounter', () => {
  const card = (...creatureIds: string[]) =>
    creatureIds.reduce((table, creatureId) => table.do('encounter.addBand', { creatureId, number: 3 }), alone())

  it('shows who, how many and how far, but not the hidden, the reaction or the note', () => {
    const table = editBand(card('mrur', 'qol', 'tsuuru'), 1, { hidden: true }).do('encounter.edit', { note: 'Hungry' })
    expect(cardSeen(table)).toEqual({
      scene: 'encounter',
      time: 'Day 1, 08:00',
      distance: 'Far Away',
      bands: [{ name: 'Mrúr', emblem: 'skeleton', number: 3 }],
    })
  })

  it('is not announced when all of it is hidden', () => {
    expect(cardSeen(card('tsuuru')).scene).toBe('title')
  })

  it('shows two creatures under one alias as one band', () => {
    const table = editBand(editBand(card('qol', 'shen'), 0, { alias: 'Shapes' }), 1, { alias: 'Shapes' })
    expect(cardSeen(table)).toMatchObject({ bands: [{ name: 'Shapes', emblem: UNKNOWN_EMBLEM, number: 6 }] })
  })

  it('keeps a band disguised or hidden when its creature is changed or rerolled', () => {
    const table = editBand(editBand(card('qol', 'shen'), 0, { alias: 'Shapes' }), 1, { hidden: true })
    for (const index of [0, 1]) editBand(table, index, { creatureId: 'ssu' })
    expect(cardSeen(table)).toMatchObject({ bands: [{ name: 'Shapes' }] })
    for (const { id } of cardOn(table).bands) table.do('encounter.rerollBand', { id, part: 'creature' })
    expect(cardSeen(table)).toMatchObject({ bands: [{ name: 'Shapes' }] })
  })
})

describe('a fight', () => {
  it('comes on screen with its first shown foe or its first Round, and not before', () => {
    const lurking = () => alone().add(1, 'Lurker', { hidden: true, hp: [5] })
    expect(lurking().last.scene).toBeUndefined()
    expect(viewOf(lurking().state, { kind: 'fight' }).scene).toBe('title')
    expect(lurking().add(1, 'Thug', { hp: [5] }).last.scene).toEqual({ kind: 'fight' })
    expect(lurking().begin().last.scene).toEqual({ kind: 'fight' })
  })

  it('shows which foes are wounded or fallen, and drops those who fled', () => {
    const table = alone().add(4, 'Thug').hurt('b', 1).hurt('c', 50)
    table.do('foes.edit', { ids: [table.foe('d').id], fled: true })
    expect(fightSeen(table).groups[0]?.members).toEqual([
      { letter: 'a', state: 'unhurt' },
      { letter: 'b', state: 'wounded' },
      { letter: 'c', state: 'fallen' },
    ])
  })

  it('keeps reinforcements under their alias, even with others of their kind in hiding', () => {
    const table = alone().add(1, 'qol', { hidden: true, hd: 3 }).add(1, 'qol', { alias: 'Serpent men', hd: 1 })
    expect(fightSeen(table.add(1, 'qol', { hd: 2 })).groups).toMatchObject([
      { name: 'Serpent men', emblem: UNKNOWN_EMBLEM, members: [{ letter: 'a' }, { letter: 'b' }] },
    ])
  })

  it('shows the order of turns, and when the foes have theirs', () => {
    const table = foursome().add(1, 'Thug').begin('Bo', 'Di')
    const turns = () => fightSeen(table).characters.map(({ name, turn }) => `${name} ${turn}`)
    expect(turns()).toEqual(['Bo now', 'Di next', 'Ana waiting', 'Cy waiting'])
    table.hurt('Cy', 50).next(2)
    expect(turns()).toEqual(['Bo acted', 'Di acted', 'Ana next', 'Cy out'])
    expect(fightSeen(table)).toMatchObject({ heading: 'Round 1', sideActing: 'foes' })
  })

  it('gives the numbers against the mightiest shown foe, until another is chosen', () => {
    const table = alone().add(1, 'Thug').add(1, 'Ogre', { hd: 4 }).add(1, 'Dragon', { hd: 9, hidden: true })
    expect(fightSeen(table)).toMatchObject({ against: 'Ogre', characters: [{ melee: { atMost: 7 } }] })
    table.do('fight.focus', { groupId: table.group('a').id })
    expect(fightSeen(table)).toMatchObject({ against: 'Thug', characters: [{ melee: { atMost: 10 } }] })
  })

  it('shows an edge that comes of a creature’s nature only once it is known', () => {
    const table = alone().add(1, 'qol', { alias: 'Serpent men' })
    expect(fightSeen(table).characters[0]?.melee.edge).toBeUndefined()
    table.do('group.edit', { id: table.group().id, alias: '' })
    expect(fightSeen(table).characters[0]?.melee.edge).toBe('advantage')
  })

  it('shows a character’s HP, armour and open conditions', () => {
    const table = alone().add(1, 'Thug')
    const { id } = table.pc('Ana')
    table.do('body.set', { id, hp: 12, armour: 2 })
    table.do('condition.add', { targets: [id], rule: { name: 'Dazed', edges: [{ edge: 'disadvantage' }] } })
    expect(fightSeen(table).characters).toMatchObject([
      { hp: 12, maxHp: 50, armour: 2, conditions: ['Dazed'], melee: { atMost: 10, edge: 'disadvantage' } },
    ])
  })
})

describe('the numbers against blessed foes', () => {
  const blessed = { name: 'Blessed', bonuses: [{ amount: 2, on: ['defence' as const] }] }
  function meleeWith(rule: typeof blessed & { secret?: true }, hidden = 0) {
    const table = alone().add(2, 'Rat')
    if (hidden) table.add(hidden, 'Rat', { hidden: true })
    const targets = table.foes.filter((foe) => !!foe.hidden === !!hidden).map(({ id }) => id)
    return fightSeen(table.do('condition.add', { targets, rule })).characters[0].melee.atMost
  }

  it('are those that the referee sees', () => expect(meleeWith(blessed)).toBe(8))
  it('do not betray a secret blessing', () => expect(meleeWith({ ...blessed, secret: true })).toBe(10))
  it('do not betray hidden foes', () => expect(meleeWith(blessed, 5)).toBe(10))
})

it('gives no number while no foe is in sight, since one that is hidden may call for another', () => {
  const table = alone().add(1, 'Thug').add(1, 'Lurker', { hd: 4, hidden: true })
  expect(fightSeen(table).characters[0].melee).toEqual({ atMost: 10 })
  const [ana] = fightSeen(table.hurt('a', 50)).characters
  expect([ana.melee, ana.ranged]).toEqual([undefined, undefined])
})

it('tells a spell’s help from an ailment', () => {
  const table = alone({ class: 'sorcerer' }).add(1, 'Thug')
  const { id } = table.pc('Ana')
  table.do('condition.add', { targets: [id], rule: { name: 'Prone' } })
  table
    .do('spell.learn', { characterId: id, spellId: 'light' })
    .do('spell.memorise', { characterId: id, spellId: 'light' })
  table.do('spell.cast', { casterId: id, spellId: 'light', targets: [id] })
  expect(fightSeen(table).characters[0]).toMatchObject({ conditions: ['Prone', 'Light'], boons: ['Light'] })
})
