import type { Draft } from '#game/tirikelu/schema'

// The article's rules at the default prices, written apart from the game: it shares neither its code nor its data.

// prettier-ignore
export const COSTS: Record<string, number> = {
  albino: -2, addicted: -2, berserker: -1, clanless: -6, deformed: -3, dwarf: -2, epileptic: -2, gaunt: -1,
  incompetence: -6, lame: -1, 'low-lineage': -2, obligation: -2, phobia: -3, poverty: -2, 'psychic-dampener': -1,
  'very-low-clan': -2, 'very-low-lineage': -3, 'weak-willed': -1,
  ambidexterity: 2, 'artistic-talent': 2, charisma: 3, 'clan-favour': 1, education: 2, fame: 1, friendship: 3,
  'high-clan': 8, 'high-lineage': 3, 'language-aptitude': 2, legacy: 1, legionary: 4, 'raised-to-low-lineage': 2,
  'medium-clan': 4, 'medium-lineage': 3, militia: 2, 'night-vision': 2, patron: 6, priest: 3, 'secret-society': 4,
  stealth: 3, streetwise: 1, 'strong-willed': 1, 'temple-favour': 1, 'temple-guard': 3, 'very-high-clan': 12,
  'very-high-lineage': 4, wizard: 5,
}
const FREAKS = ['albino', 'deformed', 'dwarf', 'gaunt']
export const STARRED = [...FREAKS, 'addicted', 'berserker', 'friendship', 'patron', 'secret-society']
const REPEATABLE = ['stealth', 'streetwise', 'language-aptitude']
const BETTER_CLANS = ['medium-clan', 'high-clan', 'very-high-clan']
const LOWERED = ['low-lineage', 'very-low-lineage']
const LADDER = ['raised-to-low-lineage', 'medium-lineage', 'high-lineage', 'very-high-lineage']

/** The names of the rules that a character with no further skills breaks. */
export function faultsOf({ method, scores: first, traits, rerolled }: Draft): string[] {
  const ids = traits.map(({ id }) => id)
  const has = (id: string) => ids.includes(id)
  const among = (list: string[]) => list.filter(has).length
  const freak = among(FREAKS) > 0 && !has('clanless')
  const rolled = method !== 'bought'
  const sizeOf = ({ height, build }: typeof first) => (height + build) >> 1
  const attributes = ({ height, build, ...rest }: typeof first) => [...Object.values(rest), (height + build) >> 1]

  const tallest = has('dwarf') ? 1 : 99
  const shortest = has('gaunt') ? 18 : 0
  const broadest = has('gaunt') ? 3 : has('dwarf') ? 15 : 99
  const fairest = has('albino') ? 5 : has('deformed') || has('dwarf') ? 6 : has('gaunt') ? 10 : 99
  const last = { ...first }
  if (rolled) {
    last.height = Math.max(shortest, Math.min(tallest, first.height))
    last.build = Math.min(broadest, first.build)
    last.comeliness = Math.min(fairest, first.comeliness)
    if (has('wizard')) last.psychicReservoir = 11
  }

  let points = rolled ? 7 - rerolled.length : attributes(first).reduce((sum, value) => sum + 11 - value, 10)
  for (const id of ids) points -= COSTS[id] ?? NaN
  if (freak && !has('very-low-lineage')) points += 3
  if (rolled && among(['dwarf', 'gaunt']))
    points += 2 * Math.max(0, sizeOf(first) - sizeOf(last)) + first.comeliness - last.comeliness

  const schooled =
    among(['wizard', 'priest', 'high-clan', 'very-high-clan']) || (has('medium-clan') && has('high-lineage'))
  const slots = [...new Set(ids)].filter(
    (id) => !(freak && id === 'very-low-lineage') && !(schooled && id === 'education'),
  )
  const rungs = LADDER.slice(among(BETTER_CLANS) ? 0 : 2)
  const sturdiest = has('militia') ? 11 : has('temple-guard') ? 10 : 0

  return Object.entries({
    points: !(points >= 0),
    range: attributes(first).some((value) => value < 1 || value > 25),
    slots: slots.length > 3,
    disadvantages: slots.filter((id) => (COSTS[id] ?? 0) < 0).length > 2,
    stars: among(STARRED) > 1,
    repeats: ids.some((id, at) => ids.indexOf(id) < at && !REPEATABLE.includes(id)),
    clans: among([...BETTER_CLANS, 'very-low-clan', 'clanless']) > 1,
    clanless: has('clanless') && among([...LOWERED, ...LADDER, 'clan-favour']),
    freak: freak && among([...LADDER, 'low-lineage']),
    lowered: !freak && among(LOWERED) && among([...LOWERED, ...LADDER, ...BETTER_CLANS]) > 1,
    ladder: !rungs.slice(0, among(LADDER)).every(has) || among(LADDER) > rungs.length,
    poverty: has('poverty') && has('legacy'),
    will: has('weak-willed') && has('strong-willed'),
    shape: last.height > tallest || last.height < shortest || last.build > broadest || last.comeliness > fairest,
    service: Math.min(last.strength, last.stamina) < sturdiest,
    education: has('education') && last.reasoning < 13,
    fame: has('fame') && Math.max(...attributes(last)) < 22,
    wizard: has('wizard') && last.psychicReservoir !== 11,
    unvouched: traits.some(({ id, vouched }) => ['wizard', 'legionary'].includes(id) && !vouched),
    unnamed: traits.some(({ id, detail }) => ['phobia', 'language-aptitude'].includes(id) && !detail),
  }).flatMap(([rule, broken]) => (broken ? rule : []))
}
