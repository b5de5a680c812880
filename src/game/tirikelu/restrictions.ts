import { listed, plural } from '../core/text'
import { rangeOf } from '../dice/roll'
import type { Trait } from '../library/tirikelu/schema'
import { SCORES, STAT_NAMES, STATS } from '../library/tirikelu/terms'
import { isDisadvantage } from '../library/tirikelu/traits'
import type { Build } from './build'
import { AVERAGE, MAX_DISADVANTAGES, MAX_TRAITS } from './limits'
import { statOf } from './scores'
import { mergeSkills, missingPackages, skillKindOf } from './skills'
import { isBetterClan, isClanless, ladderOf } from './status'

/** Explains each way in which a build breaks it. */
type Restriction = (build: Build) => Iterable<string>

const names = (traits: Trait[]): string => listed(traits.map(({ name }) => name))

function* counts({ slotted, traits, purchases }: Build) {
  if (slotted.length > MAX_TRAITS) yield `Three different traits at most: ${names(slotted)} make ${slotted.length}.`
  const disadvantages = slotted.filter(isDisadvantage)
  if (disadvantages.length > MAX_DISADVANTAGES) yield `Two disadvantages at most: drop one of ${names(disadvantages)}.`
  const starred = traits.filter((trait) => trait.starred)
  if (starred.length > 1) yield `One starred trait at most: ${names(starred)} are starred.`
  for (const trait of traits)
    if (!trait.aptitude && purchases.filter(({ id }) => id === trait.id).length > 1)
      yield `${trait.name} can be taken only once.`
}

function* exclusions({ traits }: Build) {
  for (const { name, excludes } of traits)
    for (const other of traits) if (excludes?.includes(other.id)) yield `${name} rules out ${other.name}.`
}

function* standing({ traits, forced }: Build) {
  const clans = traits.filter(({ clan }) => clan)
  const lineages = traits.filter((trait) => trait.lineage && trait !== forced)
  if (clans.some(isClanless)) {
    const others = [...clans, ...lineages].filter((trait) => !isClanless(trait))
    if (others.length) yield `The clanless have no clan or lineage status: drop ${names(others)}.`
    return
  }
  if (clans.length > 1) yield `One clan only: choose between ${names(clans)}.`
  if (!lineages.length) return
  if (forced) yield `A freak’s lineage is very low, and stays so: drop ${names(lineages)}.`
  else if (lineages.some(isDisadvantage)) {
    if (clans.some(isBetterClan)) yield 'A better clan already makes the lineage very low, and pays nothing for it.'
    else if (lineages.length > 1) yield `A lowered lineage goes with no other: choose between ${names(lineages)}.`
  } else yield* missedSteps(traits)
}

function* missedSteps(traits: Trait[]) {
  const rungs = ladderOf(traits)
  for (const { name, lineage } of traits)
    if (lineage?.from && !rungs.includes(lineage.from))
      yield `${name} is a step up from a ${lineage.from} lineage, and this one is ${rungs.at(-1)}.`
}

function* scoreRange({ draft: { method, scores, sex }, settings, system }: Build) {
  const { lowest, highest } = settings.prices
  if (method === 'bought') {
    for (const stat of STATS)
      if (statOf(scores, stat) < lowest || statOf(scores, stat) > highest)
        yield `${STAT_NAMES[stat]} must be from ${lowest} to ${highest}.`
    if (Math.max(scores.height, scores.build) > highest) yield `Height and Build go no higher than ${highest}.`
    return
  }
  for (const score of SCORES) {
    const dice = system.dice[sex][score]
    const [low, high] = rangeOf(dice)
    if (scores[score] < low || scores[score] > high) yield `${STAT_NAMES[score]}: ${dice} cannot roll ${scores[score]}.`
  }
}

function* scoreLimits({ traits, scores, draft }: Build) {
  const asRolled = draft.method === 'bought' ? '' : ', as rolled'
  for (const { name, limits, gambles } of traits) {
    for (const score of SCORES) {
      const { min = 0, max = Infinity } = limits?.[score] ?? {}
      if (scores[score] < min) yield `${name} needs ${STAT_NAMES[score]} of ${min} or more${asRolled}.`
      if (scores[score] > max) yield `${name} allows ${STAT_NAMES[score]} of ${max} at most.`
    }
    if (gambles && scores[gambles] !== AVERAGE)
      yield `${name} keeps ${STAT_NAMES[gambles]} at ${AVERAGE} until it is rolled at the end.`
  }
}

function* requirements({ purchases, scores, system, granted, draft }: Build) {
  for (const { trait, detail, vouched } of purchases) {
    const { name, renown, vouch } = trait
    if (vouch && !vouched) yield `${name} needs the referee’s tick: “${vouch}”.`
    if (trait.detail?.examples && !detail) yield `${name} needs its ${trait.detail.label.toLowerCase()} named.`
    if (
      renown &&
      STATS.every((stat) => statOf(scores, stat) < renown.score) &&
      mergeSkills([...system.basicSkills, ...granted, ...draft.skills]).every(({ level }) => level < renown.skill)
    )
      yield `${name} needs an attribute of ${renown.score} or a skill of ${renown.skill}.`
  }
}

function* training({ system, draft, traits, granted }: Build) {
  for (const skill of draft.skills) {
    const needs = skillKindOf(system, skill)?.needs
    if (needs && !traits.some(({ id }) => needs.includes(id)))
      yield `${skill.name} needs the trait ${needs.map((id) => system.traits[id]?.name).join(' or ')}.`
  }
  if (draft.firstWeapon && [...granted, ...draft.skills].some((skill) => skillKindOf(system, skill)?.arms))
    yield `The free level of ${draft.firstWeapon} is only for those with no other weapon skill.`
}

function* budget({ left }: Build) {
  if (left < 0) yield `${plural(-left, 'point')} overspent.`
}

const TRAIT_RULES: Restriction[] = [counts, exclusions, standing]
const ALL_RULES: Restriction[] = [...TRAIT_RULES, scoreRange, scoreLimits, requirements, training, budget]

const broken = (rules: Restriction[], build: Build): string[] => [...new Set(rules.flatMap((rule) => [...rule(build)]))]

/** A build with none of these is legal. */
export const problemsOf = (build: Build): string[] => broken(ALL_RULES, build)

/** The problems that only another choice of traits can mend. */
export const clashesOf = (build: Build): string[] => broken(TRAIT_RULES, build)

/** Legal, but worth knowing. */
export function cautionsOf({ traits, settings, left }: Build): string[] {
  return [
    ...traits.flatMap(({ name, sitsIllWith }) => {
      const other = traits.find(({ id }) => id === sitsIllWith?.id)
      return other ? `${name} sits ill with ${other.name}: ${sitsIllWith?.why}.` : []
    }),
    ...missingPackages(settings, traits).map(
      ({ name }) => `The skills of ${name} are missing: enter them in Settings.`,
    ),
    ...(left > 0 ? [`${plural(left, 'point')} unspent will be lost.`] : []),
  ]
}
