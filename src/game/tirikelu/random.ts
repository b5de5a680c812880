import { need } from '../core/play'
import { pick, type Dice } from '../dice/dice'
import { Refusal } from '../dice/refusal'
import type { Trait } from '../library/tirikelu/schema'
import { SCORES, SEXES } from '../library/tirikelu/terms'
import { blankDraft, buildOf, type Build } from './build'
import { AVERAGE, MAX_TRAITS } from './limits'
import { clashesOf, problemsOf } from './restrictions'
import type { Draft, Purchase, TirikeluView } from './schema'
import { fitScores, rollScore, scoresFrom } from './scores'
import { skillKindOf } from './skills'

const MOST_TRIES = 500
const MOST_STEPS = 400
/** A rolled character cannot spend what is over on scores, and is a poor one if much is. */
const MOST_WASTED = 2

const purchaseOf = (dice: Dice, { id, detail, bequests }: Trait): Purchase => ({
  id,
  ...(detail?.examples && { detail: pick(dice, detail.examples) }),
  ...(bequests && { bequest: dice(bequests.length) - 1 }),
})

function chooseTraits(dice: Dice, view: TirikeluView, draft: Draft): void {
  // Only the referee can say whether a character meets what the article leaves to TIRIKELU.
  const open = Object.values(view.book.tirikelu.traits).filter(({ vouch }) => !vouch)
  const wanted = Math.max(dice(MAX_TRAITS), dice(MAX_TRAITS))
  while (draft.traits.length < wanted) {
    draft.traits.push(purchaseOf(dice, pick(dice, open)))
    if (clashesOf(buildOf(view, draft)).length) draft.traits.pop()
  }
}

/** Scatters the scores, then moves them a step at a time until the points are spent. */
function buyScores(dice: Dice, view: TirikeluView, draft: Draft): void {
  const { lowest, highest, stepUp } = view.state.tirikelu.prices
  const { traits } = buildOf(view, draft)
  const inRange = (value: number): number => Math.min(highest, Math.max(lowest, value))
  draft.scores = fitScores(
    scoresFrom(() => inRange(AVERAGE + dice(5) - dice(5))),
    traits,
  )
  for (let step = 0; step < MOST_STEPS; step++) {
    const { left } = buildOf(view, draft)
    if (left >= 0 && left < stepUp) return
    const score = pick(dice, SCORES)
    draft.scores = fitScores({ ...draft.scores, [score]: inRange(draft.scores[score] + Math.sign(left)) }, traits)
  }
}

function attempt(dice: Dice, view: TirikeluView, method: Draft['method']): Build {
  const system = view.book.tirikelu
  const draft = { ...blankDraft(), sex: pick(dice, SEXES), method }
  draft.name = pick(dice, need(view.book.nameLists, system.nameLists[draft.sex], 'list of names').names)
  chooseTraits(dice, view, draft)
  if (method === 'bought') buyScores(dice, view, draft)
  else draft.scores = scoresFrom((score) => rollScore(dice, system, draft.sex, score))
  if (!buildOf(view, draft).granted.some((skill) => skillKindOf(system, skill)?.arms))
    draft.firstWeapon = pick(dice, system.firstWeapons)
  return buildOf(view, draft)
}

/** A legal character at the campaign's prices. */
export function randomDraft(dice: Dice, view: TirikeluView): Draft {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const build = attempt(dice, view, pick(dice, ['bought', 'rolled'] as const))
    const wasteful = build.draft.method === 'rolled' && build.left > MOST_WASTED
    if (!wasteful && !problemsOf(build).length) return build.draft
  }
  throw new Refusal('No legal character turned up at these prices. Check them in Settings.')
}
