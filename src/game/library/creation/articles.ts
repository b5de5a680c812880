import { capitalised, listed } from '../../core/text'
import { facts, type Article, type ArticleSource } from '../article'
import type { Gear } from '../gear-schema'
import type { CharacterClass } from '../people-schema'
import type { Book } from '../schema'
import {
  describeClan,
  describeCost,
  describeDeity,
  describeGear,
  describeOutfit,
  describeScores,
  describeWorship,
} from './describe'
import { PACK_PRICE, STATUS_NAMES } from './terms'

const paragraphs = (about: string, abilities: { name: string; text: string }[]): string =>
  [about, ...abilities.map(({ name, text }) => `${name}. ${text}`)].join('\n\n')

const speciesArticles = (book: Book): Article[] =>
  Object.values(book.origins).map((origin) => ({
    kind: 'species',
    id: origin.id,
    name: book.species[origin.id]?.name ?? origin.id,
    aliases: book.species[origin.id]?.aliases ?? [],
    summary: origin.subspecies ? 'Human subspecies' : 'Playable species',
    facts: facts({
      Attributes: capitalised(describeScores(origin)),
      Language: book.languages[origin.language]?.name,
      Advancement: origin.slow && 'One more event for each level',
    }),
    text: paragraphs(origin.about, origin.abilities),
  }))

function describeLimits({ meleeDie, rangedDie, armourDie }: NonNullable<CharacterClass['warGod']>): string {
  const limit = (die: number, what: string): string => (die < 12 ? `${what} to d${die}` : `any ${what}`)
  return `${limit(meleeDie, 'melee weapons')}, ${limit(rangedDie, 'missiles')}, ${limit(armourDie, 'armour')}`
}

const classArticles = (book: Book): Article[] =>
  Object.values(book.classes).flatMap((each) => {
    const calling = book.callings[each.id]
    if (!calling) return []
    const extras = [...(each.staff ? ['staff'] : []), ...each.guards.map((guard) => guard.replace('-', ' '))]
    return {
      kind: 'class',
      id: each.id,
      name: each.name,
      aliases: [],
      summary: `Hit Die d${each.hitDie}`,
      facts: facts({
        Requires: calling.leastStatus
          ? `A clan of ${STATUS_NAMES[calling.leastStatus]} status or better`
          : calling.foreignOnly && 'A foreigner',
        'Hit Die': `d${each.hitDie}`,
        Unarmed: each.unarmed,
        'Trained for': capitalised(`${describeLimits(each)}; ${listed(extras)}`),
        'With a war god': each.warGod && capitalised(describeLimits(each.warGod)),
        'Favoured at a new level': calling.favoured.join(' or '),
        'Pick one': calling.talents.map(({ name }) => name).join(', '),
        Specialties: calling.specialties && `At levels ${listed(calling.specialties.levels.map(String))}`,
        ...Object.fromEntries(calling.kits.map((kit) => [kit.name, describeOutfit(book, kit)])),
      }),
      text: paragraphs(calling.about, [...calling.abilities, ...calling.talents]),
    }
  })

const clanArticles = (book: Book): Article[] =>
  Object.values(book.clans).map((clan) => ({
    kind: 'clan',
    id: clan.id,
    name: clan.name,
    aliases: [],
    summary: describeClan(clan),
    facts: facts({
      Status: STATUS_NAMES[clan.status],
      Worships: capitalised(describeWorship(book, clan)),
      'Clan Die': `Ud${clan.die}`,
      Business: clan.business,
      d100: clan.min === clan.max ? `${clan.min}` : `${clan.min}–${clan.max}`,
    }),
    text: 'Members have Advantage in the clan’s business, and roll the Clan Die each time it helps them.',
    fields: { status: STATUS_NAMES[clan.status], die: clan.die, business: clan.business },
  }))

const deityArticles = (book: Book): Article[] =>
  Object.values(book.deities).map((deity) => ({
    kind: 'deity',
    id: deity.id,
    name: deity.name,
    aliases: [],
    summary: describeDeity(book, deity),
    facts: facts({
      Cohort: Object.values(book.deities).find(({ cohortOf }) => cohortOf === deity.id)?.name,
      'War god': deity.war && 'Priests and Sorcerers may bear heavier arms',
      d20: `${deity.number}`,
    }),
    text: deity.about,
  }))

const languageArticles = (book: Book): Article[] =>
  Object.values(book.languages).map(({ id, name, kind, where }) => ({
    kind: 'language',
    id,
    name,
    aliases: [],
    summary: `${capitalised(kind)} language`,
    facts: facts({ 'Belongs to': where }),
    text: kind === 'ancient' ? 'Only a Priest or Sorcerer may know it from the start.' : '',
  }))

const gearFact = (gear: Gear): [string, string] => [
  gear.name,
  describeGear(gear) || (gear.usage ? `Ud${gear.usage.die}` : gear.guard ? 'Can be sundered to cancel a blow' : ''),
]

const equipmentArticles = (book: Book): Article[] =>
  Object.values(book.prices).map((price) => {
    const gear = price.gear.flatMap((id) => book.gear[id] ?? [])
    const cost = `${describeCost(price)} ${price.cost === '1' ? 'káitar' : 'káitars'}`
    return {
      kind: 'equipment',
      id: price.id,
      name: price.name,
      aliases: gear.map(({ name }) => name).filter((name) => name !== price.name),
      summary: `${price.group}, ${cost}`,
      facts: facts({ Price: cost, ...Object.fromEntries(gear.map(gearFact)) }),
      text: price.note ?? gear.flatMap(({ name, note }) => (note ? `${name}. ${note}` : [])).join('\n\n'),
      fields: { cost: Number(price.cost) || price.cost },
    }
  })

const packArticles = (book: Book): Article[] =>
  Object.values(book.packs).map((pack) => ({
    kind: 'rule',
    id: `${pack.id}-pack`,
    name: pack.name,
    aliases: [],
    summary: 'Starting equipment',
    facts: facts({ Price: `The first is free; another is ${PACK_PRICE} káitars or a favour from the clan` }),
    text: `${describeOutfit(book, pack)}.`,
  }))

const SOURCES = [
  speciesArticles,
  classArticles,
  clanArticles,
  deityArticles,
  languageArticles,
  equipmentArticles,
  packArticles,
]

export const creationArticles: ArticleSource = (book) => SOURCES.flatMap((source) => source(book))
