import { letterAt } from '#game/combat/fight'
import type { FightView, PlayerView, ShownCharacter, ShownGroup } from '#game/player-view/view'

const TIME = 'Day 3, 11:42'
const KINDS = [
  ['Mrúr', 'skeleton'],
  ['Serpent men', 'cowled'],
  ['Hlüss', 'scorpion'],
  ['Soldiers', 'guards'],
  ['Thúnru’u', 'troll'],
  ['Ssú', 'alien-stare'],
] as const
const NAMES = ['Mísa', 'Visán', 'Kágesh', 'Chtík', 'Árumel', 'Ngáya', 'Túlkesh', 'Dlamúz']
const CONDITIONS = ['Poisoned', 'Held', 'Prone', 'Hypnotised', 'Frightened', 'Disadvantage']
const OF_THE_TEMPLE = ' of the Temple of Sárku'

export const character = (changes: Partial<ShownCharacter> = {}): ShownCharacter => ({
  name: 'Mísa',
  seat: 1,
  turn: 'waiting',
  hp: 6,
  maxHp: 8,
  armour: 0,
  conditions: [],
  boons: [],
  melee: { atMost: 8 },
  ranged: { atMost: 14 },
  ...changes,
})

export const partyOf = (size: number): ShownCharacter[] =>
  Array.from({ length: size }, (_, index) =>
    character({
      name: NAMES[index] ?? `Bearer ${index}`,
      seat: index + 1,
      turn: (['acted', 'now', 'next'] as const)[index] ?? 'waiting',
      hp: 2 + ((index * 3) % 7),
      armour: index % 3,
      conditions: index === 2 ? ['Poisoned'] : [],
    }),
  )

/** With as much on every card as a real one could have. */
export const burdenedPartyOf = (size: number): ShownCharacter[] =>
  partyOf(size).map((each, index) => ({
    ...each,
    name: `${each.name} hiTlékolmü of the Red Sword`,
    hp: 100,
    maxHp: 120,
    armour: 12,
    conditions: CONDITIONS.slice(index % 3),
    melee: { atMost: 18, edge: 'advantage' },
    ranged: { atMost: 10, edge: 'disadvantage' },
    ...(index === 3 && { turn: 'out', hp: 0 }),
  }))

/** Every fourth member is wounded, and every `fallenEvery`th has fallen. */
export function groupsOf(sizes: number[], { fallenEvery = Infinity, suffix = '', allies = 0 } = {}): ShownGroup[] {
  let lettered = 0
  return sizes.map((length, index) => {
    const [name, emblem] = KINDS[index % KINDS.length] ?? KINDS[0]
    const members = Array.from({ length }, (): ShownGroup['members'][number] => ({
      letter: letterAt(lettered++),
      state: lettered % fallenEvery === 0 ? 'fallen' : lettered % 4 === 2 ? 'wounded' : 'unhurt',
    }))
    const numbered = index < KINDS.length ? name : `${name} ${index}`
    return { name: numbered + suffix, emblem, ally: index >= sizes.length - allies, members }
  })
}

export const fight = (groups: ShownGroup[], characters = partyOf(4), changes: Partial<FightView> = {}): FightView => ({
  scene: 'fight',
  time: TIME,
  heading: 'Round 2',
  groups,
  characters,
  ...changes,
})

const encounter = (numbers: number[], suffix = '', sight?: string): PlayerView => ({
  scene: 'encounter',
  time: TIME,
  distance: 'Far Away',
  ...(sight && { sight }),
  bands: groupsOf(numbers, { suffix }).map(({ name, emblem, members }) => ({ name, emblem, number: members.length })),
})

const times = (count: number, size: number): number[] => Array<number>(count).fill(size)
const crowded = { suffix: OF_THE_TEMPLE, allies: 1 }
const defending = { heading: 'Surprise Round', sideActing: 'foes', against: `Mrúr${OF_THE_TEMPLE}` } as const
const longestName = 'The Long and Winding Road to Fasíltum '.repeat(4).slice(0, 120)

/** The ordinary and the extreme of every scene. */
export const VIEWS = {
  title: { scene: 'title', campaign: 'The Road to Fasíltum', time: TIME },
  'longest title': { scene: 'title', campaign: longestName, time: TIME },
  creature: { scene: 'creature', name: 'Thúnru’u', emblem: 'troll', pronunciation: 'THOON-roo-oo' },
  'longest creature': { scene: 'creature', name: longestName, emblem: 'troll', pronunciation: longestName },
  'encounter with one band': encounter([6]),
  'encounter with three bands': encounter([1, 12, 4], '', 'Oasis'),
  'encounter with ten bands': encounter(times(10, 100), OF_THE_TEMPLE, 'Shipwreck'),
  'encounter with a place': encounter([], '', 'Oasis'),
  '1 foe, 1 character': fight(groupsOf([1]), partyOf(1)),
  '14 foes, 4 characters': fight(groupsOf([14], { fallenEvery: 3 })),
  '3 groups, allies acting': fight(groupsOf([5, 1, 3], { allies: 1 }), partyOf(4), {
    sideActing: 'allies',
    against: 'Mrúr',
  }),
  '60 foes, 4 characters': fight(groupsOf([60])),
  '60 foes, 8 characters': fight(groupsOf([60]), partyOf(8)),
  '6 groups, 6 characters': fight(groupsOf([4, 1, 9, 2, 1, 6], { fallenEvery: 5, allies: 1 }), partyOf(6)),
  '6 groups of 10, 4 burdened': fight(groupsOf(times(6, 10), crowded), burdenedPartyOf(4), defending),
  '6 groups of 10, 8 burdened': fight(groupsOf(times(6, 10), crowded), burdenedPartyOf(8), defending),
  '55 foes and 5 others, 8 burdened': fight(groupsOf([1, 1, 55, 1, 1, 1], crowded), burdenedPartyOf(8), defending),
  '200 foes': fight(groupsOf([200])),
  '1,000 foes': fight(groupsOf([990, 6], { fallenEvery: 7 })),
  '60 left of 1,000, 8 characters': fight(groupsOf([940, 60]).slice(1), partyOf(8)),
  '40 groups, 12 characters': fight(groupsOf(times(40, 24), { fallenEvery: 2, allies: 1 }), burdenedPartyOf(12)),
} satisfies Record<string, PlayerView>
