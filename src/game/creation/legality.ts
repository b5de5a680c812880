import { listed } from '../core/text'
import { describeWorship } from '../library/creation/describe'
import type { Calling, Clan, Deity } from '../library/creation/schema'
import { STATUS_NAMES, STATUSES } from '../library/creation/terms'
import type { Book } from '../library/schema'
import { callingOf, nativeOf, originOf } from './draft'
import type { CreationView } from './game'
import type { Draft } from './schema'
import { NONE, type Limited } from './terms'

/** Says what is wrong with one choice, given those others that are made. */
type Objection = (view: CreationView, draft: Draft) => string | false | undefined

export const entriesOf = (book: Book, kind: Limited): Record<string, { id: string; name: string }> =>
  ({ species: book.species, clan: book.clans, deity: book.deities, class: book.classes })[kind]

export const idsOf = (book: Book, kind: Limited): string[] => [
  ...Object.keys(entriesOf(book, kind)),
  ...(kind === 'clan' || kind === 'deity' ? [NONE] : []),
]

/** A god stands for the Cohort too. */
const isAmong = ({ id, cohortOf, side }: Deity, ids: string[]): boolean =>
  ids.includes(cohortOf ?? id) || ids.includes(side)

const clanFavours = ({ worships }: Clan, deity: Deity): boolean => !worships.length || isAmong(deity, worships)

const OBJECTIONS: Record<Limited, Objection> = {
  species: () => undefined,

  clan({ book, state: { start } }, draft) {
    const wanted = start.kind === 'clan' && book.clans[start.clan ?? NONE]
    if (wanted && draft.clan !== wanted.id) return `Everyone in this campaign is a human of the ${wanted.name} clan.`
    if (draft.clan === NONE) return undefined
    if (start.kind === 'boat') return 'Nobody fresh off the boat has a clan.'
    return draft.species && !originOf(book, draft)?.clans && 'Only the humans of Tsolyánu have clans.'
  },

  deity({ book, state: { start } }, draft) {
    const deity = book.deities[draft.deity ?? NONE]
    const wanted = start.kind === 'temple' && book.deities[start.deity ?? NONE]
    if (wanted && deity?.id !== wanted.id) return `Everyone in this campaign serves the temple of ${wanted.name}.`
    if (start.kind === 'boat') return deity && 'Those fresh off the boat keep the gods of their tribe.'
    if (!deity) return 'Everyone follows one of the twenty deities.'
    if (start.devotion && !start.devotion.includes(deity.id) && !isAmong(deity, start.devotion))
      return `The ${start.legion} is devoted to ${listed(start.devotion.map((id) => book.deities[id]?.name ?? id))}.`
    const clan = book.clans[draft.clan ?? NONE]
    return (
      clan &&
      !clan.mostly &&
      !clanFavours(clan, deity) &&
      `${clan.name} worships only ${describeWorship(book, clan)}, Cohorts included.`
    )
  },

  class({ book, state }, draft) {
    const calling = callingOf(book, draft)
    const name = book.classes[draft.class ?? NONE]?.name
    const clan = book.clans[draft.clan ?? NONE]
    if (state.start.kind === 'boat' && !calling?.tribal) return `No ${name} comes fresh off the boat.`
    if (calling?.caster && originOf(book, draft)?.noSpells) return `A ${name} casts spells, and this species cannot.`
    if (calling?.foreignOnly && clan) return `A ${name} must be a foreigner, with no clan.`
    const least = draft.clan && calling?.leastStatus
    return (
      least &&
      (!clan || STATUSES.indexOf(clan.status) < STATUSES.indexOf(least)) &&
      `A ${name} needs a clan of ${STATUS_NAMES[least]} status or better.`
    )
  },
}

export function objectionTo(view: CreationView, draft: Draft, kind: Limited): string | undefined {
  const id = draft[kind]
  if (!id) return undefined
  if (view.state.barred[kind]?.includes(id))
    return `The referee has ruled out ${entriesOf(view.book, kind)[id]?.name ?? 'foreigners'}.`
  return OBJECTIONS[kind](view, draft) || undefined
}

/** Whether species, clan, deity and class can all be legal, whatever of them is still open. */
export function canBeCompleted(view: CreationView, draft: Draft): boolean {
  const some = (sofar: Draft, kind: Limited, rest: (next: Draft) => boolean = () => true): boolean =>
    (draft[kind] ? [draft[kind]] : idsOf(view.book, kind)).some((id) => {
      const next = { ...sofar, [kind]: id }
      return !objectionTo(view, next, kind) && rest(next)
    })
  // Deity and class do not constrain each other, so each is searched for alone.
  return some({}, 'species', (born) => some(born, 'clan', (housed) => some(housed, 'deity') && some(housed, 'class')))
}

export const openOptions = (view: CreationView, draft: Draft, kind: Limited): string[] =>
  idsOf(view.book, kind).filter((id) => canBeCompleted(view, { ...draft, [kind]: id }))

export function talentObjection(book: Book, draft: Draft, talent: Calling['talents'][number]): string | undefined {
  const gods = talent.foreignOrDevotedTo
  if (!gods || draft.clan === NONE || gods.includes(draft.deity ?? NONE)) return undefined
  return `${talent.name} is for foreigners and followers of ${gods.map((id) => book.deities[id]?.name).join(' or ')}.`
}

export function languageObjection(book: Book, draft: Draft, id: string): string | undefined {
  const { name, kind } = book.languages[id] ?? {}
  if (id === nativeOf(book, draft)) return `${name} is their native language already.`
  if (kind !== 'ancient' || callingOf(book, draft)?.ancientLanguages) return undefined
  return `${name} is ancient, and this class must learn it in play.`
}
