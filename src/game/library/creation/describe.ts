import { RANGE_NAMES } from '../../core/terms'
import { capitalised, listed, signed } from '../../core/text'
import type { Gear } from '../gear-schema'
import type { Book } from '../schema'
import type { Clan, Deity, Origin, Outfit, Price } from './schema'
import { STATUS_NAMES } from './terms'

export const withCommas = (amount: number | string): string => `${amount}`.replace(/\B(?=(\d{3})+$)/g, ',')

export const describeCost = ({ cost, upTo }: Price): string => withCommas(cost) + (upTo ? `–${withCommas(upTo)}` : '')

/** Its die, and a missile weapon's reach. */
export function describeGear({ weapon, armourDie }: Gear): string {
  if (weapon) return `d${weapon.die}${weapon.range ? `, to ${RANGE_NAMES[weapon.range.max]}` : ''}`
  return armourDie ? `d${armourDie}` : ''
}

export function describeWorship(book: Book, { worships, mostly }: Clan): string {
  const names = listed(worships.map((id) => book.deities[id]?.name ?? `the gods of ${capitalised(id)}`))
  return names ? `${mostly ? 'mostly ' : ''}${names}` : 'any deity'
}

export const describeClan = ({ status, die }: Clan): string => `${STATUS_NAMES[status]} status, Ud${die}`

export const describeDeity = (book: Book, { side, cohortOf }: Deity): string =>
  `${capitalised(side)}, ${cohortOf ? `Cohort of ${book.deities[cohortOf]?.name}` : 'god'}`

export function describeScores({ edges, modifiers, freePoint }: Origin): string {
  const rolled = ['advantage', 'disadvantage'].flatMap((edge) => {
    const names = listed(Object.entries(edges).flatMap(([attribute, each]) => (each === edge ? attribute : [])))
    return names ? `${names} with ${capitalised(edge)}` : []
  })
  const changed = Object.entries(modifiers).map(([attribute, by]) => `${attribute} ${signed(by)}`)
  return [...rolled, ...changed, ...(freePoint ? ['+1 to any one'] : [])].join('; ') || 'as rolled'
}

export function describeOutfit(book: Book, { lines, kaitars }: Outfit): string {
  const things = lines.map(({ name, gear = '', choice = '' }) =>
    (name ?? book.gear[gear]?.name ?? book.gearChoices[choice]?.name ?? '').replace(/^./, (first) =>
      first.toLowerCase(),
    ),
  )
  return capitalised([...things, ...(kaitars ? [`${kaitars} káitars`] : [])].join('; '))
}
