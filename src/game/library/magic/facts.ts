import { RANGE_NAMES } from '../../core/terms'
import { capitalised, listed } from '../../core/text'
import type { Book } from '../schema'
import type { MagicItem, Mode, Spell } from './schema'

export type Fact = [label: string, value: string]

function describeDuration({ duration }: Mode): string | undefined {
  if (!duration) return undefined
  const { count, unit, perLevel } = duration
  return `${count} ${unit}${count === '1' ? '' : 's'}${perLevel ? ' a level' : ''}`
}

const describeTestOf = ({ test }: Mode): string | undefined =>
  test && `${test.attribute}${test.edge ? `, with ${capitalised(test.edge)}` : ''}`

function describeDice({ effects, scaling }: Mode): string | undefined {
  const dice = effects.flatMap((each) =>
    each.kind === 'damage' ? `${each.dice} damage` : each.kind === 'heal' ? `${each.dice} healed` : [],
  )
  return dice.length ? listed(dice) + (scaling ? ` for every ${scaling.everyLevels} levels` : '') : undefined
}

const describeReach = ({ targets, count, totalHd }: Mode): string | undefined =>
  targets === 'caster' ? undefined : totalHd ? `${totalHd} HD` : count

/** Each fact once, with the alternatives where modes differ. */
export function modeFacts(modes: Mode[]): Fact[] {
  const readers: Record<string, (mode: Mode) => string | undefined> = {
    Range: ({ range }) => range && RANGE_NAMES[range],
    Targets: describeReach,
    Test: describeTestOf,
    Dice: describeDice,
    Duration: describeDuration,
  }
  return Object.entries(readers).flatMap(([label, read]): Fact[] => {
    const values = [...new Set(modes.flatMap((mode) => read(mode) ?? []))]
    return values.length ? [[label, values.join(' or ')]] : []
  })
}

const templeName = (book: Pick<Book, 'deities'>, id: string): string => book.deities[id]?.name ?? capitalised(id)

export const spellSummary = ({ level, type }: Spell): string =>
  `Level ${level}, ${type === 'psychic' ? type : 'ritual'}`

export const spellFacts = (book: Pick<Book, 'deities'>, spell: Spell): Fact[] => [
  ['Temples', spell.temples.map((id) => templeName(book, id)).join(', ') || 'All'],
  ...modeFacts(spell.modes),
  ...(spell.weekly ? [['Limit', 'Once a week'] satisfies Fact] : []),
]

export const itemSummary = ({ kind, unique }: MagicItem): string => (unique ? `Unique ${kind}` : capitalised(kind))

export function itemFacts({ charges, die, rechargeable, modes, looks }: MagicItem): Fact[] {
  const held = die ? `Ud${die}` : { rolled: 'Rolled on first use', once: 'One use', none: 'None needed' }[charges]
  return [
    ...(looks ? [['Looks like', looks] satisfies Fact] : []),
    ['Charges', held + (rechargeable ? ', rechargeable' : '')],
    ...modeFacts(modes),
  ]
}
