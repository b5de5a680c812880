import type { Dice } from '../dice/dice'
import { roll } from '../dice/roll'
import type { Skill } from '../library/tirikelu/schema'
import { STAT_NAMES } from '../library/tirikelu/terms'
import type { Bought, Build } from './build'
import { kaitarsFrom, purseOf } from './money'
import { problemsOf } from './restrictions'
import type { Sheet } from './schema'
import { rollScore } from './scores'
import { mergeSkills, newSkill, weaponsFor } from './skills'

const bequestOf = ({ trait, bequest = 0 }: Bought) => trait.bequests?.[bequest]

/** Those that are chosen or come to everyone, before packages and aptitudes. */
const chosenSkills = ({ system, draft }: Build): Skill[] => [
  ...system.basicSkills,
  ...(draft.firstWeapon ? [newSkill(system, draft.firstWeapon, 1)] : []),
  ...draft.skills,
]

/** All but the weapons that packages bring. */
export const kitOf = (build: Build): string[] => [
  'Clothes to suit clan and calling',
  ...weaponsFor(build.system, chosenSkills(build)),
  ...build.traits.flatMap(({ kit = [] }) => kit),
  ...build.purchases.map(bequestOf).flatMap((bequest) => (bequest && !bequest.dice ? bequest.name : [])),
]

/** What `finish` throws, in order, for those who roll by hand. */
export const finalRolls = (build: Build): string[] => [
  ...build.traits.flatMap(({ gambles }) =>
    gambles ? `${STAT_NAMES[gambles]} ${build.system.dice[build.draft.sex][gambles]}` : [],
  ),
  ...build.purchases.flatMap(({ trait }) => (trait.aptitude ? `${trait.name} ${trait.aptitude.dice}` : [])),
  `money ${purseOf(build).dice}`,
  ...build.purchases.map(bequestOf).flatMap((bequest) => (bequest?.dice ? bequest.name : [])),
]

function rollAptitude(dice: Dice, { system }: Build, { trait: { aptitude, name }, detail }: Bought): Skill[] {
  if (!aptitude) return []
  const level = roll(dice, aptitude.dice)
  return (aptitude.skills ?? [detail || name]).map((skill) => newSkill(system, skill, level))
}

/** Makes the rolls that wait until every choice is made. */
export function finish(dice: Dice, build: Build): { sheet: Sheet; kaitars: number } {
  const { system, draft, purchases, traits, status, ledger } = build
  const scores = { ...build.scores }
  for (const { gambles } of traits) if (gambles) scores[gambles] = rollScore(dice, system, draft.sex, gambles)
  const aptitudes = purchases.flatMap((each) => rollAptitude(dice, build, each))
  const purse = purseOf(build)
  let kaitars = kaitarsFrom(purse, roll(dice, purse.dice))
  for (const each of purchases) kaitars += bequestOf(each)?.dice?.reduce((sum, sides) => sum * dice(sides), 1) ?? 0
  const detailOf = (traitId: string): string =>
    [...new Set(purchases.flatMap(({ id, detail }) => (id === traitId && detail) || []))].join(', ')
  const sheet: Sheet = {
    scores,
    ...(status && { status }),
    traits: traits.map(({ id }) => ({ id, detail: detailOf(id) })),
    skills: mergeSkills([...chosenSkills(build), ...aptitudes]),
    equipment: kitOf(build).join('\n'),
    favours: [],
    ledger,
    waived: problemsOf(build),
  }
  return { sheet, kaitars }
}
