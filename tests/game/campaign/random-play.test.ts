import fc from 'fast-check'
import { expect, it } from 'vitest'
import { comingUp } from '#game/campaign/coming-up'
import { commands, type CommandName } from '#game/campaign/commands'
import { describePrompt } from '#game/campaign/prompts'
import { ATTRIBUTES, HARMS, RANGES, TERRAINS } from '#game/core/terms'
import { seededDice } from '#game/dice/dice'
import { Refusal } from '#game/dice/refusal'
import { rulebook } from '#main/rulebook'
import { sample, span, type Table } from '../table'

const JUNK = [undefined, null, -1, 0, 1.5, 1e12, '', 'gone', 'd0', '__proto__', [], ['gone'], {}, true]

/** These raise prompts that few others do. */
const RARE_PROMPTERS = ['hra', 'kuruku', 'mrur', 'ruun', 'shedra', 'tletlakha', 'vleshga']

/** A referee who presses anything: arguments are mostly things on the table, and now and then nonsense. */
function restlessReferee(table: Table, seed: number) {
  const d = seededDice(seed)
  const one = <Each>(list: readonly Each[]) => list[d(list.length || 1) - 1]
  const some = <Each>(list: readonly Each[]) => span(1, d(3)).map(() => one(list))
  const maybe = <Each>(value: Each, oneIn = 3) => (d(oneIn) === 1 ? value : undefined)
  const flags = (...names: string[]) => Object.fromEntries(names.map((name) => [name, maybe(d(2) === 1, 4)]))
  const keys = Object.keys

  function answer() {
    const prompt = one(table.state.prompts)
    if (!prompt) return {}
    const { choices = [], picks } = describePrompt(table.view, prompt)
    const picked = picks?.options.flatMap(({ id }) => maybe(id) ?? [])
    const ways = [
      {},
      { choice: one(choices)?.id },
      { choice: one(choices)?.id },
      { picked },
      { numbers: some([1, 2, 4, 6, 10, 20]) },
    ]
    return { id: prompt.id, ...one(ways) }
  }

  function callsNow(): Record<CommandName, () => object> {
    const { characters, foes, groups, fights, timers, encounters, encounterId = '', prompts } = table.state
    const pc = one(Object.values(characters))
    const foe = one(Object.values(foes))
    const body = one([pc, foe])
    const bodies = [...keys(characters), ...keys(foes)]
    const groupId = one(keys(groups))
    const item = { characterId: pc?.id, itemId: one(pc?.items ?? [])?.id }
    const bandId = one(encounters[encounterId]?.bands ?? [])?.id
    const creatureId = maybe(one(RARE_PROMPTERS)) ?? one(keys(rulebook.creatures))
    const calling = { species: one(keys(rulebook.species)), class: one(keys(rulebook.classes)) }
    const minutes = one([1, 1, 5, 10, 25, 60, 1440, 20_000])
    const part = one(['creature', 'number', 'hd', 'members'])
    const none = () => ({})
    return {
      'character.add': () => ({
        name: 'New',
        ...calling,
        level: d(9),
        maxHp: d(20),
        scores: Object.fromEntries(ATTRIBUTES.map((each) => [each, d(18)])),
        gear: ['long-steel', ...some(keys(rulebook.gear))].slice(d(2) - 1),
      }),
      'character.edit': () => ({
        id: pc?.id,
        ...maybe(calling),
        seat: maybe(d(6)),
        ...flags('absent', 'dead', 'luckSpent', 'warGod'),
      }),
      'character.remove': () => ({ id: maybe(pc?.id) }),
      'item.add': () => ({ characterId: pc?.id, gearId: maybe(one(keys(rulebook.gear)), 1), name: 'Thing' }),
      'item.edit': () => ({
        ...item,
        quantity: maybe(d(3) - 1),
        bonus: maybe(d(3) - 1),
        usage: maybe(one([null, { supply: 'light', die: 4, full: 4 }])),
        ...flags('inUse', 'broken'),
      }),
      'item.use': () => item,
      'item.remove': () => item,
      'party.search': () => flags('passive', 'traps'),
      'party.save': () => ({
        targets: maybe(some(bodies)),
        attribute: one(ATTRIBUTES),
        against: 'it',
        damage: maybe('d6'),
      }),
      'fight.add': () => ({
        creature: creatureId,
        count: d(4),
        range: maybe(one(RANGES)),
        ...maybe(flags('hidden', 'dormant', 'ally', 'separate')),
      }),
      'fight.next': none,
      'fight.giveTurn': () => ({ turn: one([pc?.id, 'foes', 'foes', 'allies']) }),
      'fight.band': () => ({ characterId: pc?.id, early: d(2) === 1 }),
      'fight.focus': () => ({ groupId }),
      'fight.rename': () => ({ name: 'Brawl' }),
      'fight.morale': none,
      'fight.park': none,
      'fight.resume': () => ({ id: one(keys(fights)) }),
      'fight.discard': () => ({ id: one(keys(fights)) }),
      'fight.end': () => ({
        ...flags('retreat', 'finishTurn'),
        leftBehind: maybe([pc?.id]),
        harvest: maybe([groupId]),
        layToRest: maybe([groupId]),
      }),
      'group.edit': () => ({
        id: groupId,
        range: maybe(one(RANGES)),
        hd: maybe(d(18)),
        ...flags('ally', 'dormant', 'leader', 'steel', 'averted'),
      }),
      'group.layToRest': () => ({ id: groupId }),
      'foes.edit': () => ({ ids: some(keys(foes)), facing: maybe(pc?.id), ...flags('hidden', 'fled') }),
      'foes.remove': () => ({ ids: some(keys(foes)) }),
      'body.hurt': () => ({
        targets: some(bodies),
        amount: one([0, 4, 60, '2d6-4']),
        harms: maybe(some(HARMS)),
        ...flags('critical'),
      }),
      'body.heal': () => ({ targets: some(bodies), amount: d(20) }),
      'body.set': () => ({ id: body?.id, hp: maybe(d(30) - 1), maxHp: maybe(d(30)), armour: maybe(d(5)) }),
      'condition.add': () => ({ targets: some(bodies), rule: { ...one(rulebook.conditions), rounds: maybe(d(5), 2) } }),
      'condition.remove': () => ({ bodyId: body?.id, id: one(body?.conditions ?? [])?.id }),
      'foe.attack': () => ({
        foeId: foe?.id,
        targetId: one(bodies),
        attack: maybe(d(3) - 1),
        outcome: one(['hit', 'critical', 'roll']),
      }),
      'foe.power': () => ({
        foeId: foe?.id,
        name: one(groups[foe?.groupId]?.creature.abilities ?? [])?.name,
        targets: maybe(some(bodies)),
      }),
      'character.attack': () => ({ id: pc?.id, targets: some(keys(foes)), ...flags('ranged') }),
      'character.breakWeapon': () => ({ id: pc?.id, foeId: foe?.id }),
      'character.turnBlow': () => ({ id: pc?.id, itemId: maybe(item.itemId) }),
      'character.fate': () => ({ id: pc?.id }),
      'encounter.roll': () => ({
        tableId: maybe(one(keys(rulebook.tables))),
        depth: maybe(d(14)),
        total: maybe(d(14)),
        ...flags('mix'),
      }),
      'encounter.blank': none,
      'encounter.check': none,
      'encounter.addBand': () => ({ creatureId, number: maybe(d(4)) }),
      'encounter.removeBand': () => ({ id: bandId }),
      'encounter.editBand': () => ({
        id: bandId,
        creatureId: maybe(creatureId),
        number: maybe(d(5)),
        hd: maybe(d(9)),
        member: maybe({ index: d(3) - 1, hp: maybe(d(9)) }),
        ...flags('hidden'),
      }),
      'encounter.rerollBand': () => ({ id: bandId, part }),
      'encounter.swap': none,
      'encounter.edit': () => ({ distance: maybe(one(RANGES)), ...flags('rerollReaction') }),
      'encounter.lock': () => ({ bandId, part: one([part, 'distance', 'reaction']), locked: d(3) > 1 }),
      'encounter.fight': () => flags('joining'),
      'encounter.pass': none,
      'encounter.save': none,
      'encounter.open': () => ({ id: one(keys(encounters)) }),
      'encounter.discard': () => ({ id: one(keys(encounters)) }),
      'time.pass': () => ({ minutes, ...flags('travelling') }),
      'time.rest': () => ({ length: one(['rest', 'sleep']), ...flags('safe') }),
      'time.set': () => ({ clock: d(5000) }),
      'place.set': () => ({ terrain: one([...TERRAINS, 'underworld']), depth: maybe(d(12)), ...flags('safe') }),
      'timer.add': () => ({ label: 'Gong', minutes, ...flags('repeats', 'light') }),
      'timer.move': () => ({ ids: some(keys(timers)), minutes }),
      'timer.cancel': () => ({ ids: some(keys(timers)) }),
      'campaign.rename': () => ({ name: 'Renamed' }),
      'campaign.houseRules': () => ({
        rules: {
          armour: maybe('per-fight'),
          breakage: maybe('every-parry'),
          healing: maybe('overnight'),
          checks: maybe('real-time'),
        },
      }),
      'dice.roll': () => ({ notation: one(['3d6', 'Ud8', 'd66', 'd']) }),
      'log.note': () => ({ text: 'Noted' }),
      'prompt.answer': answer,
      'prompt.dismiss': () => ({ id: one(prompts)?.id }),
    }
  }

  // Left to an even draw, few fights would last long enough to reach their deeper rules.
  const FAVOURITES = [
    'prompt.answer',
    'prompt.answer',
    'prompt.answer',
    'prompt.answer',
    'fight.next',
    'fight.next',
    'fight.add',
    'body.hurt',
    'body.heal',
    'foe.power',
  ] as const
  return () => {
    const name = d(3) === 1 ? one(keys(commands) as CommandName[]) : one(FAVOURITES)
    // A command with no arguments listed above is still tried, with none.
    const args: object = callsNow()[name]?.() ?? {}
    return {
      name,
      args: { ...args, ...maybe({ [one(keys(args)) ?? 'stray']: one(JUNK) }, 12) },
      faces: maybe(some([1, 2, 6, 20]), 15),
    }
  }
}

it('only ever refuses, and keeps the campaign valid and readable, whatever is pressed', () => {
  const accepted = new Set<string>()
  const asked = new Set<string>()
  const property = fc.property(fc.noBias(fc.noShrink(fc.nat())), (seed) => {
    const table = sample(seed)
    const nextCall = restlessReferee(table, seed + 1)
    for (let left = 200; left > 0; left--) {
      const { name, args, faces } = nextCall()
      try {
        table.do(name, args as never, faces)
        accepted.add(name)
      } catch (error) {
        if (!(error instanceof Refusal)) throw new Error(`${name} ${JSON.stringify(args)}`, { cause: error })
      }
      for (const { kind } of table.prompts()) asked.add(kind)
      expect(JSON.stringify([table.asked(), table.history.at(-1)?.log, comingUp(table.state)])).not.toMatch(
        /undefined|NaN|\[object/,
      )
    }
  })
  fc.assert(property, { seed: 1975, numRuns: 25 })

  // The play must have reached most of the game, or its silence would mean little.
  expect(accepted.size).toBeGreaterThan(55)
  expect(asked.size).toBeGreaterThan(18)
})
