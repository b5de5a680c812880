import fc from 'fast-check'
import type { CommandArgs, CommandCall, CommandName } from '#game/campaign/commands'
import type { Campaign } from '#game/campaign/schema'
import { party, standingParty } from '#game/characters/party'
import { byLetter, currentFight, foesOf, groupsOf, membersOf } from '#game/combat/fight'
import type { Foe } from '#game/combat/schema'
import { RANGES } from '#game/core/terms'
import { currentEncounter } from '#game/encounters/card'

/** Which of two campaigns a move is made in, where the same public move may hide different secrets. */
export type Twin = 0 | 1

/** The choices that any move draws on. */
export const choicesArbitrary = fc.record({
  which: fc.nat(11),
  count: fc.integer({ min: 1, max: 3 }),
  hd: fc.integer({ min: 1, max: 2 }),
  range: fc.constantFrom(...RANGES),
  yes: fc.boolean(),
  seed: fc.nat(),
})
export type Choices = typeof choicesArbitrary extends fc.Arbitrary<infer Value> ? Value : never

type Move = (state: Campaign, choices: Choices, twin: Twin) => CommandCall | undefined

/** Few, so that hidden and shown foes are often of a kind. */
const OPENLY_MET = ['soldiers', 'dzor']

/** Each pair differs in something that bears on the numbers: daylight, size, an attack that is hard to parry. */
const DISGUISED = [
  { alias: 'Serpent men', creatures: ['qol', 'shen'] },
  { alias: 'A great shape', creatures: ['thunruu', 'ssu'] },
  { alias: 'Something quick', creatures: ['kuruku', 'zrne'] },
] as const

const call = <Name extends CommandName>(name: Name, args: CommandArgs<Name>) => ({ name, args }) as CommandCall

const oneOf = <Item>(items: readonly Item[], which: number): Item | undefined => items[which % items.length]

function foesIn(state: Campaign): Foe[] {
  const fight = currentFight(state)
  return fight ? foesOf(state, fight) : []
}

/** Builds a kind of move that needs something to act on, and is skipped when there is nothing. */
const movesOn =
  <Subject>(subjects: (state: Campaign) => readonly Subject[]) =>
  (make: (subject: Subject, choices: Choices, twin: Twin) => CommandCall | undefined): Move =>
  (state, choices, twin) => {
    const subject = oneOf(subjects(state), choices.which)
    return subject && make(subject, choices, twin)
  }

const onCreature = movesOn(() => OPENLY_MET)
const onDisguise = movesOn(() => DISGUISED)
const onCharacter = movesOn(party)
const onShownFoe = movesOn((state) =>
  foesIn(state)
    .filter(({ letter }) => letter)
    .sort((a, b) => byLetter(a.letter ?? '', b.letter ?? '')),
)
const onHiddenFoe = movesOn((state) => foesIn(state).filter(({ letter }) => !letter))
const onHiddenGroup = movesOn((state) => {
  const fight = currentFight(state)
  return fight ? groupsOf(state, fight).filter((group) => membersOf(state, group).every(({ letter }) => !letter)) : []
})
const onBand = movesOn((state) => currentEncounter(state)?.bands ?? [])

const arrival = ({ count, hd, range }: Choices, twin: Twin) => ({
  count,
  hd,
  range,
  hp: Array<number>(count).fill(twin ? 30 : 9),
})

/** The opening is called and not rolled, since a hidden ambusher or a secret curse does change how such dice fall. */
const nextTurn: Move = (state, { yes, count }) => {
  const [surprise, initiative] = ['surprise', 'initiative'].map((kind) =>
    state.prompts.find((each) => each.kind === kind),
  )
  if (surprise) return call('prompt.answer', { id: surprise.id, choice: yes ? 'neither' : 'foes' })
  const picked = standingParty(state)
    .slice(count)
    .map(({ id }) => id)
  return initiative ? call('prompt.answer', { id: initiative.id, picked }) : call('fight.next', {})
}

/** Made in both campaigns. */
export const PUBLIC_MOVES = {
  addFoes: onCreature((creature, choices, twin) => call('fight.add', { creature, ...arrival(choices, twin) })),
  addAllies: onCreature((creature, choices, twin) =>
    call('fight.add', { creature, ally: true, ...arrival(choices, twin) }),
  ),
  addDisguised: onDisguise(({ alias, creatures }, choices, twin) =>
    call('fight.add', { creature: creatures[twin], alias, ...arrival(choices, twin) }),
  ),
  nextTurn,
  giveFoesTheTurn: (state) => (currentFight(state)?.round ? call('fight.giveTurn', { turn: 'foes' }) : undefined),
  wound: onShownFoe(({ id }, { count }, twin) => call('body.set', { id, hp: twin ? 20 + count : count })),
  fell: onShownFoe(({ id }) => call('body.hurt', { targets: [id], amount: 99, harms: [], ignoresArmour: true })),
  hideOrShow: onShownFoe(({ id, hidden }) => call('foes.edit', { ids: [id], hidden: !hidden })),
  flee: onShownFoe(({ id }) => call('foes.edit', { ids: [id], fled: true })),
  remove: onShownFoe(({ id }) => call('foes.remove', { ids: [id] })),
  focus: onShownFoe(({ groupId }) => call('fight.focus', { groupId })),
  move: onShownFoe(({ groupId }, { range }) => call('group.edit', { id: groupId, range })),
  hurtCharacter: onCharacter(({ id }, { count }) => call('body.hurt', { targets: [id], amount: 2 * count })),
  afflict: onCharacter(({ id }, { count }) =>
    call('condition.add', { targets: [id], rule: { name: 'Dazed', rounds: count, edges: [{ edge: 'disadvantage' }] } }),
  ),
  endFight: (state, { which }) => (which < 4 && currentFight(state)?.round ? call('fight.end', {}) : undefined),
} satisfies Record<string, Move>

/** Made in one campaign only. */
export const SECRET_MOVES = {
  addHidden: onCreature((creature, choices) => call('fight.add', { creature, hidden: true, ...arrival(choices, 0) })),
  addHiddenAllies: onCreature((creature, choices) =>
    call('fight.add', { creature, hidden: true, ally: true, ...arrival(choices, 0) }),
  ),
  addDormant: (_, { count }) => call('fight.add', { creature: { name: 'Statue' }, count, hd: 10, dormant: true }),
  addShapeChanger: (_, { count }) => call('fight.add', { creature: 'tsuuru', count }),
  hurtHidden: onHiddenFoe(({ id }, { yes }) => call('body.hurt', { targets: [id], amount: yes ? 99 : 3, harms: [] })),
  removeHidden: onHiddenFoe(({ id }) => call('foes.remove', { ids: [id] })),
  lullHidden: onHiddenGroup(({ id }) => call('group.edit', { id, dormant: true })),
  moveHidden: onHiddenGroup(({ id }, { range, yes }) => call('group.edit', { id, range, averted: yes })),
  focusOnHidden: onHiddenGroup(({ id }) => call('fight.focus', { groupId: id })),
  rewound: onShownFoe(({ id, hp, maxHp }, { count }) =>
    hp && hp < maxHp ? call('body.set', { id, hp: count, armour: count }) : undefined,
  ),
  curse: onCharacter(({ id }, { count }) =>
    call('condition.add', {
      targets: [id],
      rule: {
        name: 'Cursed',
        secret: true,
        rounds: count,
        scores: { STR: -3 },
        edges: [{ edge: 'disadvantage' }],
      },
    }),
  ),
  noteOnCharacter: onCharacter(({ id }) => call('character.edit', { id, notes: 'A spy for Sárku' })),
  noteInLog: () => call('log.note', { text: 'The door is a mimic' }),
  setTimer: (_, { count, yes }) => call('timer.add', { label: 'The roof falls', minutes: count, repeats: yes }),
  roll: () => call('dice.roll', { notation: '3d6' }),
  search: () => call('party.search', {}),
  rollCard: () => call('encounter.roll', {}),
  editCard: onBand(({ id }, { count }) => call('encounter.editBand', { id, number: count })),
  saveCard: () => call('encounter.save', {}),
  pictureBehindAlias: onDisguise(({ creatures }) =>
    call('creature.picture', { id: creatures[1], picture: 'f'.repeat(64) }),
  ),
  writeAdventure: () => call('adventure.add', { name: 'What lies ahead' }),
  renameFight: () => call('fight.rename', { name: 'The ambush' }),
} satisfies Record<string, Move>

/** Reveals a foe who has no letter yet, which is neither secret nor the same in both campaigns. */
export const revealHidden = onHiddenFoe(({ id }) => call('foes.edit', { ids: [id], hidden: false }))
