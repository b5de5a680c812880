import type { Skill, System, Trait } from '../library/tirikelu/schema'
import { STAT_NAMES, STATS } from '../library/tirikelu/terms'
import { AVERAGE, REROLL_COST, ROLLING_COST } from './limits'
import type { Draft, Prices, Purchase, Scores, Sheet, TirikeluState, TirikeluView } from './schema'
import { fitScores, scoresFrom, scoresOf, statOf } from './scores'
import { packageSkills } from './skills'
import { isClanless, statusOf, type Status } from './status'

export const blankDraft = (): Draft => ({
  name: '',
  sex: 'man',
  method: 'bought',
  scores: scoresFrom(() => AVERAGE),
  rerolled: [],
  traits: [],
  firstWeapon: '',
  skills: [],
})

export type Bought = Purchase & { trait: Trait }

/** All that follows from a draft, legal or not. */
export interface Build {
  system: System
  settings: TirikeluState
  draft: Draft
  purchases: Bought[]
  /** Each once, with any that is forced. */
  traits: Trait[]
  /** A freak's lineage. */
  forced: Trait | undefined
  /** Those that count towards the limits. */
  slotted: Trait[]
  status: Status
  scores: Scores
  /** Those from packages. */
  granted: Skill[]
  /** Gains are positive. */
  ledger: Sheet['ledger']
  left: number
}

export const withTraits = <Entry extends { id: string }>(system: System, entries: Entry[]) =>
  entries.flatMap((entry) => {
    const trait = system.traits[entry.id]
    return trait ? { ...entry, trait } : []
  })

function attributeLines({ method, scores, rerolled }: Draft, prices: Prices): Sheet['ledger'] {
  if (method !== 'bought')
    return [
      { label: 'Rolled attributes', points: -ROLLING_COST },
      ...rerolled.map((stat) => ({ label: `${STAT_NAMES[stat]} rerolled`, points: -REROLL_COST })),
    ]
  return STATS.flatMap((stat) => {
    const value = statOf(scores, stat)
    const points = (AVERAGE - value) * (value > AVERAGE ? prices.stepUp : prices.stepDown)
    return value === AVERAGE ? [] : { label: `${STAT_NAMES[stat]} ${value}`, points }
  })
}

function pointsFor({ trait, worth }: Bought, { method, scores }: Draft, prices: Prices): number {
  const points = Math.min(-trait.cost, (trait.negotiable && worth) ?? Infinity)
  if (method === 'bought' || !trait.reshapes) return points
  const altered = fitScores(scores, [trait])
  const sizeLost = Math.max(0, statOf(scores, 'size') - statOf(altered, 'size'))
  return points + sizeLost * prices.sizeRefund + (scores.comeliness - altered.comeliness) * prices.comelinessRefund
}

const takesNoSlot = ({ freeWhen = [] }: Trait, traits: Trait[], status: Status): boolean =>
  freeWhen.some(
    ({ trait, clan, lineage }) =>
      (!trait || traits.some(({ id }) => id === trait)) &&
      (!clan || clan === status?.clan) &&
      (!lineage || lineage === status?.lineage),
  )

export function buildOf({ book: { tirikelu: system }, state }: TirikeluView, draft: Draft): Build {
  const settings = state.tirikelu
  const { prices } = settings
  const purchases = withTraits(system, draft.traits)
  const chosen = purchases.map(({ trait }) => trait)
  const forced =
    chosen.some(({ freak }) => freak) && !chosen.some(isClanless) ? system.traits[system.freakLineage] : undefined
  const traits = [...new Set(forced ? [...chosen, forced] : chosen)]
  const status = statusOf(traits)
  const ledger = [
    { label: 'To start with', points: prices.points },
    ...attributeLines(draft, prices),
    ...purchases.flatMap((each) =>
      each.trait === forced ? [] : { label: each.trait.name, points: pointsFor(each, draft, prices) },
    ),
    ...(forced ? [{ label: 'A freak’s lineage', points: -forced.cost }] : []),
  ]
  return {
    system,
    settings,
    draft,
    purchases,
    traits,
    forced,
    slotted: traits.filter((trait) => trait !== forced && !takesNoSlot(trait, traits, status)),
    status,
    scores: scoresOf(draft, traits),
    granted: packageSkills(settings, traits),
    ledger,
    left: ledger.reduce((sum, { points }) => sum + points, 0),
  }
}
