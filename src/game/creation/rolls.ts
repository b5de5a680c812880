import { hitDieOf } from '../characters/party'
import type { Character } from '../characters/schema'
import { need } from '../core/play'
import { ATTRIBUTES, type Attribute } from '../core/terms'
import { judge, succeeded } from '../dice/d20'
import { pick, type Dice } from '../dice/dice'
import { Refusal } from '../dice/refusal'
import { roll } from '../dice/roll'
import type { Book } from '../library/schema'
import { callingOf, choose, choosesNative, nativeOf, originOf, scoresOf, sheetOf } from './draft'
import type { Maker } from './game'
import { idsOf, objectionTo, openOptions, talentObjection } from './legality'
import { outfit, takesBoth } from './outfit'
import { awaitedBy, isSettled } from './progress'
import type { Draft } from './schema'
import { COMMON_TONGUE, LIMITED, NONE, PART_NAMES, PARTS, type Limited, type Part } from './terms'

export interface RollOptions {
  /** Reads the book's whole table, as dice rolled by hand must be read, even if the result is illegal. */
  wholeTable?: boolean
  nameList?: string
}

/** How many faces of its table's die an option has. */
function facesOf(book: Book, kind: Limited, id: string): number {
  const clan = kind === 'clan' && book.clans[id]
  if (clan) return clan.max - clan.min + 1
  return id === NONE || (kind === 'species' && book.origins[id]?.subspecies) ? 0 : 1
}

/** Comes to the same as rerolling every result that is not among `ids`. One with no faces is a last resort. */
function rollAmong(dice: Dice, ids: string[], faces: (id: string) => number): string {
  const die = ids.flatMap((id) => Array<string>(faces(id)).fill(id))
  return pick(dice, die.length ? die : ids)
}

function candidates(game: Maker, draft: Draft, kind: Limited): string[] {
  // Being clanless follows from the species, and must not hold a new roll to the same sort.
  const { clan, ...clanOpen } = draft
  const tied = kind === 'species' && clan === NONE && draft.species && !originOf(game.book, draft)?.clans
  const open = openOptions(game, tied ? clanOpen : draft, kind)
  if (open.length) return open
  // Another choice is being overridden, so only this one can be held to the rules.
  const fitting = idsOf(game.book, kind).filter((id) => !objectionTo(game, { ...draft, [kind]: id }, kind))
  if (!fitting.length) throw new Refusal(`No ${kind} fits the other choices and the limits in Settings. Choose one.`)
  return fitting
}

const fromTable =
  (kind: Limited) =>
  (game: Maker, draft: Draft, { wholeTable }: RollOptions): void => {
    const ids = wholeTable ? idsOf(game.book, kind) : candidates(game, draft, kind)
    choose(game.book, draft, { [kind]: rollAmong(game.dice, ids, (id) => facesOf(game.book, kind, id)) })
  }

const highestOf = (scores: Character['scores']): Attribute =>
  ATTRIBUTES.reduce((best, each) => (scores[each] > scores[best] ? each : best))

export function rollSpecialty(
  { book, dice }: Pick<Maker, 'book' | 'dice'>,
  who: Pick<Draft, 'class'>,
  known: string[] = [],
) {
  const fields = callingOf(book, who)?.specialties?.examples.filter((each) => !known.includes(each))
  return fields?.length ? pick(dice, fields) : undefined
}

function rollLanguages({ book, dice, state }: Maker, draft: Draft): void {
  const ofKinds = (...kinds: unknown[]): string[] =>
    Object.values(book.languages).flatMap(({ id, kind }) => (kinds.includes(kind) && id !== COMMON_TONGUE ? id : []))
  if (choosesNative(book, draft)) draft.native ??= pick(dice, ofKinds('modern'))
  const known = [
    nativeOf(book, draft),
    ...(isSettled({ book, state }, draft, 'languages') ? [] : (draft.languages ?? [])),
  ]
  const pool = ofKinds('modern', callingOf(book, draft)?.ancientLanguages && 'ancient')
  while (known.length <= (draft.passes ?? 0)) {
    // Nothing is more use to a foreigner, but those fresh off the boat have had no chance to learn it.
    const needsCommon = !known.includes(COMMON_TONGUE) && state.start.kind !== 'boat'
    known.push(
      needsCommon
        ? COMMON_TONGUE
        : pick(
            dice,
            pool.filter((id) => !known.includes(id)),
          ),
    )
  }
  draft.languages = known.slice(1) as string[]
}

function rollName({ book, dice }: Pick<Maker, 'book' | 'dice'>, listId: string): string {
  const { names, die } = need(book.nameLists, listId, 'list of names')
  return names[Math.ceil((dice(die) * names.length) / die) - 1] as string
}

const ROLLS: Record<Part, (game: Maker, draft: Draft, options: RollOptions) => void> = {
  species: fromTable('species'),
  scores({ book, dice }, draft) {
    const totals = ATTRIBUTES.map((each) => [each, roll(dice, '2d6+3', originOf(book, draft)?.edges[each])])
    choose(book, draft, { rolled: Object.fromEntries(totals) })
  },
  bonus({ book }, draft) {
    draft.bonus = callingOf(book, draft)?.favoured[0] ?? highestOf(scoresOf(book, draft))
  },
  clan: fromTable('clan'),
  deity: fromTable('deity'),
  class: fromTable('class'),
  pick(game, draft) {
    const talents = callingOf(game.book, draft)?.talents.filter((each) => !talentObjection(game.book, draft, each))
    if (talents?.length) draft.talent = pick(game.dice, talents).id
    const specialty = rollSpecialty(game, draft)
    if (specialty) draft.specialty = specialty
  },
  hp(game, draft) {
    const die = hitDieOf(game.book, sheetOf(game, draft))
    draft.hp = roll(game.dice, `${originOf(game.book, draft)?.extraHitDice}d${die}+${die}`)
  },
  background({ book, dice }, draft) {
    draft.background = pick(dice, book.backgrounds)
  },
  passes({ book, dice }, draft) {
    const { INT, PSY, CHA } = scoresOf(book, draft)
    const tests = [INT, PSY, CHA].flatMap((score) =>
      Array<number>(callingOf(book, draft)?.languageTests ?? 1).fill(score),
    )
    draft.passes = tests.filter((score) => succeeded(judge({ score }, dice(20)))).length
    draft.languages?.splice(draft.passes)
  },
  languages: rollLanguages,
  gear(game, draft) {
    const again = isSettled(game, draft, 'gear')
    if (again || !draft.kit) draft.kit = pick(game.dice, callingOf(game.book, draft)?.kits ?? []).id
    if (!takesBoth(game)) delete draft.pack
    else if (again || !draft.pack) draft.pack = pick(game.dice, Object.keys(game.book.packs))
    outfit(game, draft)
  },
  name(game, draft, { nameList }) {
    const given = rollName(game, nameList ?? pick(game.dice, originOf(game.book, draft)?.nameLists ?? []))
    draft.name = game.book.clans[draft.clan ?? NONE] ? `${given} ${rollName(game, 'lineage-name')}` : given
  },
}

export function rollPart(game: Maker, draft: Draft, part: Part, options: RollOptions = {}): void {
  const awaited = awaitedBy(game, draft, part)
  if (awaited) throw new Refusal(`Settle the ${PART_NAMES[awaited]} first.`)
  ROLLS[part](game, draft, options)
}

/** Settles all that is still open, and keeps every choice already made. */
export function rollTheRest(game: Maker, draft: Draft): void {
  const { book, dice } = game
  if (!draft.species) {
    const species = rollAmong(dice, candidates(game, draft, 'species'), (id) => book.origins[id]?.share ?? 0)
    choose(book, draft, { species })
  }
  // Class comes before clan here, or no human would ever be a Barbarian and few a Dilettante.
  for (const kind of ['class', ...LIMITED] as const) if (!draft[kind]) rollPart(game, draft, kind)
  if (!draft.rolled) {
    rollPart(game, draft, 'scores')
    const [favoured] = callingOf(book, draft)?.favoured ?? []
    const highest = draft.rolled && highestOf(draft.rolled)
    if (favoured && highest && highest !== favoured) draft.swap = [favoured, highest]
  }
  for (const part of PARTS) if (!isSettled(game, draft, part)) rollPart(game, draft, part)
}
