import { hitDieOf } from '../characters/party'
import type { Character } from '../characters/schema'
import { ATTRIBUTES } from '../core/terms'
import { isReady, putToUse, readyWeapon, slotOf } from '../items/items'
import type { Item } from '../items/schema'
import type { Calling, Origin } from '../library/creation/schema'
import type { Book } from '../library/schema'
import type { CreationView } from './game'
import type { Choices, Draft } from './schema'
import { COMMON_TONGUE, NONE } from './terms'

export const originOf = (book: Book, { species = '' }: { species?: string }): Origin | undefined =>
  book.origins[species]

export const callingOf = (book: Book, { class: id = '' }: { class?: string }): Calling | undefined => book.callings[id]

/** What is built on each choice, and so is open again when that changes. */
const BUILT_ON: Partial<Record<keyof Choices, (keyof Draft)[]>> = {
  species: ['bonus', 'hp', 'native', 'kit', 'pack', 'gear', 'kaitars'],
  rolled: ['swap'],
  clan: ['native'],
  class: ['talent', 'specialty', 'hp', 'kit', 'pack', 'gear', 'kaitars'],
}

export function choose(book: Book, draft: Draft, choices: Choices): void {
  const hadClans = originOf(book, draft)?.clans
  for (const key of Object.keys(choices) as (keyof Choices)[])
    if (draft[key] !== undefined && draft[key] !== choices[key])
      for (const later of BUILT_ON[key] ?? []) delete draft[later]
  if (choices.species && !originOf(book, choices)?.clans) draft.clan = NONE
  else if (choices.species && draft.species && !hadClans) delete draft.clan
  Object.assign(draft, choices)
}

export function scoresOf(book: Book, draft: Draft): Character['scores'] {
  const { rolled, swap: [one, other] = [] } = draft
  const modifiers = originOf(book, draft)?.modifiers
  const entries = ATTRIBUTES.map((attribute) => {
    const source = (attribute === one ? other : attribute === other ? one : undefined) ?? attribute
    const score = (rolled?.[source] ?? 0) + (modifiers?.[attribute] ?? 0) + Number(draft.bonus === attribute)
    return [attribute, Math.min(30, Math.max(0, score))]
  })
  return Object.fromEntries(entries) as Character['scores']
}

/** A human with no clan comes from abroad, and so has a choice of native language. */
export const choosesNative = (book: Book, draft: Draft): boolean =>
  draft.clan === NONE && !!originOf(book, draft)?.clans

export const nativeOf = (book: Book, draft: Draft): string | undefined =>
  choosesNative(book, draft) ? draft.native : originOf(book, draft)?.language

const strengthOf = ({ weapon, armourDie }: Item): number => weapon?.die ?? armourDie ?? 0

/** The best weapon, missile weapon, armour, shield and helmet among these. */
export function bestOfEachKind(items: Item[]): Item[] {
  const best = new Map<string, Item>()
  for (const item of items) {
    const slot = slotOf(item)
    const rival = slot && best.get(slot)
    if (slot && (!rival || strengthOf(item) > strengthOf(rival))) best.set(slot, item)
  }
  return [...best.values()]
}

function equipped(items: Item[]): Item[] {
  for (const item of bestOfEachKind(items)) putToUse(items, item)
  if (readyWeapon(items, false)?.weapon.size === 'two-handed')
    delete items.find((item) => slotOf(item) === 'shield' && isReady(item))?.inUse
  return items
}

/** The character as far as the draft goes, with stand-ins for whatever is still open. */
export function sheetOf({ book, state }: CreationView, draft: Draft, id = 'draft'): Character {
  const calling = { species: draft.species ?? 'human', class: draft.class ?? 'warrior' }
  const hp = draft.hp ?? hitDieOf(book, calling)
  const clan = book.clans[draft.clan ?? NONE]
  const deity = book.deities[draft.deity ?? NONE]
  const offTheBoat = state.start.kind === 'boat' && !clan
  const tongues = new Set([nativeOf(book, draft) ?? NONE, ...(draft.languages ?? [])])
  const kaitars = draft.kaitars ?? 0
  const gear = (left: boolean): Item[] =>
    (draft.gear ?? []).flatMap((each) => (!!each.left === left ? { ...each.item } : []))
  return {
    id,
    name: draft.name ?? 'Nameless',
    ...calling,
    level: 1,
    scores: scoresOf(book, draft),
    drained: {},
    hp,
    maxHp: hp,
    armour: 0,
    conditions: [],
    ...(clan && { clan: { id: clan.id, die: clan.die } }),
    ...(deity && { deity: deity.id }),
    ...(deity?.war && { warGod: true }),
    ...(offTheBoat && !tongues.has(COMMON_TONGUE) && { newcomer: true }),
    coins: { kaitars: offTheBoat ? 0 : kaitars, hlash: 0, qirgal: 0 },
    foreignCoin: offTheBoat ? kaitars : 0,
    languages: [...tongues].flatMap((each) => book.languages[each]?.name ?? []),
    talents: draft.talent ? [draft.talent] : [],
    specialties: draft.specialty ? [draft.specialty] : [],
    background: draft.background ?? '',
    events: 0,
    seat: 1,
    items: equipped(gear(false)),
    stored: gear(true),
    notes: '',
  }
}
