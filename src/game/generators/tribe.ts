import { roll } from '../dice/roll'
import { followUp, lookUp } from '../tables/rows'
import { countIn, type Generator, type PartRule, type Reading, type Sheet } from './generator'

const PLURAL_SPOUSES: Record<string, string> = { men: 'wives', women: 'husbands', all: 'wives and husbands' }
const MOST_SPOUSES: Record<string, number> = { none: 0, single: 1, plural: 3 }
/** The book gives no die for age. These reach each age that its rules mention. */
const AGE_DICE = '2d12+14'

function readHomeland({ dice, library }: Sheet, total: number): Reading {
  const table = library.table('tribe-homeland')
  const { row } = lookUp(table, total)
  const first = followUp(dice, table, row)
  if (!first) return { text: row.text }
  const others = { ...table, rows: table.rows.filter((each) => each !== first) }
  return { text: `${first.text} and ${followUp(dice, others, row)?.text}` }
}

function readMarriage({ library, parts }: Sheet, total: number): Reading {
  const { text, key } = lookUp(library.table('tribe-marriage'), total).row
  return { text: key === 'plural' ? `${text}, with several ${PLURAL_SPOUSES[parts.power?.key ?? 'all']}` : text }
}

function parents({ dice, parts: { marriage, power } }: Sheet): number {
  if (marriage?.key !== 'plural') return 2
  return roll(dice, power?.key === 'all' ? '2d4' : '1+d4')
}

const siblings = ({ dice, parts }: Sheet): number => roll(dice, '2d6-2') + (countIn(parts.parents) >= 4 ? 2 : 0)

function spouses({ dice, parts }: Sheet): number {
  const most = MOST_SPOUSES[parts.marriage?.key ?? ''] ?? 0
  const age = countIn(parts.age)
  const total = most && dice(8) + (age <= 20 ? -2 : age >= 35 ? 1 : 0)
  return Math.min(most, total <= 4 ? 0 : total <= 6 ? 1 : total - 5)
}

function children({ dice, parts }: Sheet): number {
  const age = countIn(parts.age)
  const forSpouses = Math.min(2, Math.max(0, countIn(parts.spouses) - 1))
  return Math.max(0, roll(dice, 'd6-3') + (age <= 20 ? -2 : age >= 31 ? 2 : 0) + forSpouses)
}

const aspect = (id: string, label: string): PartRule => ({ id, label, table: `tribe-${id}`, opens: true })

const kin = (id: string, label: string, follows: string[], count: (sheet: Sheet) => number): PartRule => ({
  id,
  label,
  follows,
  read: (sheet) => ({ text: `${count(sheet)}` }),
})

export const tribe: Generator = {
  title: ({ homeland }) => `Tribe of the ${homeland?.text.toLowerCase()}`,
  parts: [
    aspect('food', 'Main food'),
    aspect('power', 'Power'),
    { ...aspect('homeland', 'Homeland'), read: readHomeland },
    { ...aspect('marriage', 'Marriage'), follows: ['power'], read: readMarriage },
    aspect('disaster', 'Why they left'),
    kin('age', 'One member’s age', [], ({ dice }) => roll(dice, AGE_DICE)),
    kin('parents', 'Parents', ['marriage'], parents),
    kin('siblings', 'Siblings', ['parents'], siblings),
    kin('spouses', 'Spouses', ['marriage', 'age'], spouses),
    kin('children', 'Children', ['age', 'spouses'], children),
  ],
}
