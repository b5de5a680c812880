import type { HouseRules } from '#game/core/schema'

type Choosable = { [Key in keyof HouseRules as HouseRules[Key] extends string ? Key : never]: HouseRules[Key] }

/** Where the book can be read more than one way. The first option of each is the default. */
export const READINGS: { [Key in keyof Choosable]: { title: string; options: Record<Choosable[Key], string> } } = {
  armour: {
    title: 'Armour',
    options: {
      'per-rest': 'One pool, rolled at the first fight after a rest and carried between fights',
      'per-fight': 'A new pool each fight; a 1 or 2 shrinks the die until the next rest',
    },
  },
  monsterArmour: {
    title: 'Monster armour',
    options: { capped: 'Stops growing at d12', uncapped: 'Goes on to d20 at 13 HD and d30 at 15' },
  },
  sundering: {
    title: 'Sundering a shield or helmet to cancel a blow',
    options: { anyone: 'Anyone whose class allows the item', warriors: 'Warriors only', none: 'Nobody' },
  },
  breakage: {
    title: 'Parrying steel with chlén hide',
    options: {
      'first-parry': 'One STR test a fight, at the first parry',
      'every-parry': 'A STR test at every parry',
      never: 'Weapons never break this way',
    },
  },
  checks: {
    title: 'Encounter checks',
    options: {
      'by-place': 'Each Turn underground, and every 15 real minutes elsewhere',
      'turns-only': 'Each Turn underground, and only on journeys elsewhere',
      'real-time': 'Every 15 real minutes, underground too',
    },
  },
  healing: {
    title: 'Healing',
    options: { daily: 'One Hit Die a day, taken at a rest', overnight: 'That, and all HP after a night’s sleep' },
  },
  levelHp: {
    title: 'HP at a new level',
    options: { reroll: 'Reroll every Hit Die, gaining at least 1', 'add-die': 'Add one Hit Die' },
  },
  startingGear: {
    title: 'Starting gear',
    options: {
      'kit-and-more': 'The class kit, and a pack or money to shop with',
      'kit-or-more': 'Only one of the kit, a pack or money',
    },
  },
  firstSpells: {
    title: 'A first spellbook',
    options: { rolled: 'Only the rolled number of spells', 'all-level-0': 'Those, and every level 0 spell' },
  },
}
