import { isTrainedFor, loadOf } from '../characters/equipment'
import { ATTRIBUTES } from '../core/terms'
import { plural } from '../core/text'
import { callingOf, choosesNative, originOf, sheetOf } from './draft'
import type { CreationView } from './game'
import { languageObjection, objectionTo, talentObjection } from './legality'
import { takesBoth } from './outfit'
import type { Draft } from './schema'
import { LIMITED, PARTS, type Part } from './terms'

const SETTLED: Record<Part, (draft: Draft, view: CreationView) => unknown> = {
  species: ({ species }) => species,
  scores: ({ rolled }) => rolled,
  bonus: (draft, { book }) => draft.bonus ?? !originOf(book, draft)?.freePoint,
  clan: ({ clan }) => clan,
  deity: ({ deity }) => deity,
  class: (draft) => draft.class,
  pick(draft, { book }) {
    const calling = callingOf(book, draft)
    return (draft.talent ?? !calling?.talents.length) && (draft.specialty ?? !calling?.specialties)
  },
  hp: (draft, { book }) => draft.hp ?? !originOf(book, draft)?.extraHitDice,
  background: ({ background }) => background !== undefined,
  passes: ({ passes }) => passes !== undefined,
  languages: (draft, { book }) =>
    (draft.languages?.length ?? 0) >= (draft.passes ?? 1) && (draft.native ?? !choosesNative(book, draft)),
  gear: ({ kit, pack }, view) => (takesBoth(view) ? kit && pack : (kit ?? pack)),
  name: ({ name }) => name,
}

const NEEDS: Partial<Record<Part, Part[]>> = {
  scores: ['species'],
  bonus: ['scores'],
  pick: ['class'],
  hp: ['species', 'class'],
  passes: ['scores', 'class'],
  languages: ['clan', 'passes'],
  gear: ['species', 'scores', 'deity', 'class'],
  name: ['species'],
}

export const isSettled = (view: CreationView, draft: Draft, part: Part): boolean => !!SETTLED[part](draft, view)

export const openParts = (view: CreationView, draft: Draft): Part[] =>
  PARTS.filter((part) => !isSettled(view, draft, part))

/** The first part that must be settled before this one can be rolled. */
export const awaitedBy = (view: CreationView, draft: Draft, part: Part): Part | undefined =>
  NEEDS[part]?.find((earlier) => !isSettled(view, draft, earlier))

/** A character can join the party without a background. */
export const missingParts = (view: CreationView, draft: Draft): Part[] =>
  openParts(view, draft).filter((part) => part !== 'background')

export interface Problem {
  part: Part
  text: string
}

/** Every rule that the draft breaks. Each can be overridden. */
export function problemsOf(view: CreationView, draft: Draft): Problem[] {
  const { book } = view
  const problems: Problem[] = []
  const report = (part: Part, text: string | false | undefined): void => void (text && problems.push({ part, text }))
  const { rolled, passes = 0, languages = [] } = draft
  const calling = callingOf(book, draft)
  const sheet = sheetOf(view, draft)

  for (const kind of LIMITED) report(kind, objectionTo(view, draft, kind))
  const odd = rolled && ATTRIBUTES.find((each) => rolled[each] < 5 || rolled[each] > 15)
  report('scores', odd && `2d6+3 cannot give ${odd} ${rolled[odd]}.`)
  report('bonus', draft.bonus && !originOf(book, draft)?.freePoint && 'Only humans add a point.')
  const talent = calling?.talents.find(({ id }) => id === draft.talent)
  report('pick', talent && talentObjection(book, draft, talent))

  const tests = 3 * (calling?.languageTests ?? 2)
  report('passes', passes > tests && `This class takes only ${tests} language tests.`)
  report('languages', languages.length > passes && `The tests earned ${plural(passes, 'extra language')}.`)
  for (const id of languages) report('languages', languageObjection(book, draft, id))

  for (const item of sheet.items)
    report('gear', !isTrainedFor(book, sheet, item) && `${item.name}: untrained, so Disadvantage while it is in use.`)
  const { carried, limit } = loadOf(sheet)
  report('gear', carried > limit && `Carrying ${carried} of ${limit}: Disadvantage on every test.`)
  return problems
}
