import type { Character } from '#game/characters/schema'

/** The rules for making and advancing a character, copied from the book. Nothing here reads the product's data. */

const SCORES = ['STR', 'DEX', 'CON', 'INT', 'PSY', 'CHA'] as const
const GODS = 'hnalla karakan thumis belkhanu avanthe hruu vimuhla ksarul sarku dlamelish'.split(' ')
const COHORTS = 'dra chegarra ketengku qon dilinala wuru chiteng gruganu durritlamish hrihayal'.split(' ')

/** By Clan Die. */
const CLANS: Record<number, string> = {
  4: 'wicker-image granite-lintel scarlet-planet-of-knives bright-sword',
  6: 'collar-of-bronze eye-of-flame flowering-life green-opal high-tower flat-peak open-hand plume-of-white open-sepulcher',
  8: 'iron-fist broken-reed black-monolith victorious-globe weeping-stone scroll-of-wisdom silver-lightning golden-dawn black-stone blue-kirtle green-bough',
  10: 'golden-lintel staff-of-beneficence high-pinnacle white-crystal amber-cloak emerald-girdle purple-gem white-stone',
  12: 'blade-raised-high jade-diadem golden-bough sea-blue',
  20: 'tlakotani',
}

const STRICT_CLANS: Record<string, string[]> = {
  'granite-lintel': ['hnalla', 'thumis', 'avanthe'],
  'scarlet-planet-of-knives': ['karakan'],
  'eye-of-flame': ['vimuhla'],
  'open-sepulcher': ['belkhanu', 'sarku'],
  'iron-fist': ['karakan', 'vimuhla'],
  'golden-dawn': GODS.slice(0, 5),
  'black-stone': GODS.slice(5),
  'blue-kirtle': ['avanthe'],
  'amber-cloak': ['belkhanu', 'thumis'],
  'blade-raised-high': ['karakan'],
  'jade-diadem': ['dlamelish'],
}

const TONGUES: Record<string, string> = {
  nluss: "N'lǘssan",
  ahoggya: 'Ahoggyáni',
  hegleth: 'Heglethyáni',
  hlaka: 'Hlákayani',
  ninin: 'Nininyáni',
  'pachi-lei': 'Páchi Leiyáni',
  'pe-choi': 'Pé Choiyáni',
  shen: 'Shenyáni',
  tinaliya: 'Tinaliyáni',
  urunen: 'Urunenyáni',
}
const ANCIENT = /^(Ai Ché|Ancient|Bednálljan|Classical|Duruób|Engsvanyáli|Llyáni|Mihálli|Sunúz|Thu'úsa|Tongue|Tsáqw)/
const MODIFIERS: Record<string, Record<string, number>> = { nluss: { DEX: -2, INT: -2 }, urunen: { INT: 1, CON: -1 } }

/** Hit Die, then the largest melee, missile and armour dice, the shields allowed, and the kits' least and most káitars. */
const CLASSES: Record<string, [number, number, number, number, string, number, number]> = {
  agent: [6, 6, 6, 6, 'small', 3, 24],
  barbarian: [10, 10, 10, 6, 'small large', 0, 0],
  dilettante: [6, 8, 8, 6, 'small large', 0, 0],
  priest: [6, 4, 4, 4, '', 0, 0],
  scout: [8, 8, 10, 6, 'small', 2, 18],
  shaman: [6, 4, 4, 4, '', 2, 12],
  sorcerer: [6, 4, 4, 4, '', 2, 24],
  warrior: [10, 10, 10, 10, 'small large', 3, 24],
}
const CASTERS = ['dilettante', 'priest', 'shaman', 'sorcerer']

const isPowerful = ({ species }: Character) => species === 'ahoggya' || species === 'shen'
const isSmall = ({ species }: Character) => species === 'ninin' || species === 'tinaliya'
const godOf = ({ deity = '' }: Character) => GODS[COHORTS.indexOf(deity)] ?? deity

function hitDie(who: Character): number {
  const [die] = CLASSES[who.class]
  if (isPowerful(who)) return die + 2
  if (who.species === 'hegleth') return Math.min(10, die + 2)
  return isSmall(who) ? die - 2 : die
}

function mayUse(who: Character, { weapon, armourDie, guard, gearId }: Character['items'][number]): boolean {
  const [, melee, missile, armour, shields] = CLASSES[who.class]
  const warlike = ['karakan', 'vimuhla'].includes(godOf(who)) && who.class
  if (guard) return guard === 'helmet' || shields.includes(guard.split('-')[0])
  if (armourDie) return armourDie <= (warlike === 'sorcerer' ? 6 : armour)
  if (!weapon || gearId === 'staff') return true
  if (weapon.range) return weapon.die <= (warlike === 'priest' ? 6 : missile)
  if (isSmall(who) && weapon.die === 10) return false
  return weapon.die <= (warlike === 'priest' ? 6 : warlike === 'sorcerer' ? 8 : melee)
}

const failed = (rules: Record<string, unknown>): string[] => Object.keys(rules).filter((rule) => !rules[rule])

export function rulesBrokenAtCreation(who: Character): string[] {
  const { clan, species, languages, items, talents } = who
  const die = hitDie(who)
  const rolled = SCORES.map((each) => who.scores[each] - (MODIFIERS[species]?.[each] ?? 0))
  const load = items.reduce((sum, item) => sum + item.load, 0)
  const [least, most] = CLASSES[who.class].slice(5) as number[]
  return failed({
    'scores are 2d6+3': rolled.every((score) => score >= 5 && score <= (species === 'human' ? 16 : 15)),
    'a human adds one point at most': rolled.filter((score) => score === 16).length <= 1,
    'only humans have clans': !clan || species === 'human',
    'the Clan Die is the clan’s': !clan || CLANS[clan.die].split(' ').includes(clan.id),
    'the deity is one of twenty': GODS.includes(godOf(who)),
    'the clan allows the deity': STRICT_CLANS[clan?.id ?? '']?.includes(godOf(who)) ?? true,
    'Barbarians and Shamans are foreign': !clan || !['barbarian', 'shaman'].includes(who.class),
    'Dilettantes are of high clan':
      who.class !== 'dilettante' || (clan && clan.die >= 10 && clan.id !== 'golden-lintel'),
    'Hegléth cast no spells': species !== 'hegleth' || !CASTERS.includes(who.class),
    'HP start at the Hit Die': isPowerful(who) ? who.maxHp >= die + 2 && who.maxHp <= die * 3 : who.maxHp === die,
    'only an Agent has a pick': talents.length === Number(who.class === 'agent'),
    'Martial Arts has its requirement':
      talents[0] !== 'martial-arts' || !clan || ['thumis', 'ksarul'].includes(who.deity ?? ''),
    'only a Priest has a specialty': who.specialties.length === Number(who.class === 'priest'),
    'the native language is known': languages[0] === (TONGUES[species] ?? (clan ? 'Tsolyáni' : languages[0] || 'any')),
    'each test gives one language': languages.length <= (who.class === 'priest' ? 7 : 4),
    'no language is known twice': new Set(languages).size === languages.length,
    'ancient languages are for scholars':
      ['priest', 'sorcerer'].includes(who.class) || !languages.some((each) => ANCIENT.test(each)),
    'all gear is allowed': [...items, ...who.stored].every((item) => mayUse(who, item)),
    'armour is worn': items.filter(({ inUse, armourDie }) => inUse && armourDie).length === 1,
    'a weapon is wielded': items.some(({ inUse, weapon }) => inUse && weapon && !weapon.range),
    'the load is within STR': load <= who.scores.STR + (items.some(({ gearId }) => gearId === 'backpack') ? 2 : 0),
    'casters carry their spells': items.some(({ gearId }) => gearId === 'spellbook') === CASTERS.includes(who.class),
    'money is the kit’s and a pack’s 3d6': who.coins.kaitars >= least + 3 && who.coins.kaitars <= most + 18,
    'there is a name and a background': who.name !== 'Nameless' && who.background,
  })
}

export function rulesBrokenByLevel(before: Character, after: Character): string[] {
  const level = before.level + 1
  const dice = level + (isPowerful(after) ? 2 : 0)
  const gain = after.maxHp - before.maxHp
  const specialties = after.class === 'priest' ? [1, 4, 7, 10].filter((each) => each <= level).length : 0
  return failed({
    'one level is gained': after.level === level,
    'a score rises by one at most, to 20': SCORES.every(
      (each) => [0, 1].includes(after.scores[each] - before.scores[each]) && after.scores[each] <= 20,
    ),
    'HP rise': gain >= 1 && after.hp === before.hp + gain,
    'HP are the new roll, or one more': after.maxHp >= dice && (gain === 1 || after.maxHp <= dice * hitDie(after)),
    'specialties come at 4, 7 and 10': new Set(after.specialties).size === specialties,
  })
}
