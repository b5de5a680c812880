import { fold } from '../../core/text'

export interface Unit {
  name: string
  measures: 'time' | 'distance' | 'weight' | 'money'
  /** In seconds, metres, grams or qirgál. */
  size: number
  aliases: string[]
}

const unitsOf = (measures: Unit['measures'], units: [name: string, size: number, ...aliases: string[]][]): Unit[] =>
  units.map(([name, size, ...aliases]) => ({ name, measures, size, aliases }))

/** Each begins with those of Tsolyánu. */
export const UNITS: Unit[] = [
  ...unitsOf('distance', [
    ['chóptse', 4 / 300],
    ['hói', 4 / 30],
    ['dháiba', 4 / 3],
    ['tsán', 4000 / 3],
    ['inches', 0.0254, 'in', 'inch'],
    ['feet', 0.3048, 'ft', 'foot'],
    ['miles', 1609.344, 'mi'],
    ['metres', 1, 'm', 'meters'],
    ['km', 1000, 'kilometres'],
  ]),
  ...unitsOf('time', [
    ['sivél', 4.5],
    ['yóm', 90],
    ['kirén', 1800],
    ['ténmre', 10_800],
    ['minutes', 60, 'min', 'rounds'],
    ['Turns', 600],
    ['hours', 3600, 'h'],
    ['days', 86_400],
  ]),
  ...unitsOf('weight', [
    ['tnúng', 0.1875],
    ['mló', 3.75],
    ['psé', 750],
    ['epǘ', 1_500_000],
    ['ounces', 28.349523125, 'oz'],
    ['pounds', 453.59237, 'lb', 'lbs'],
    ['grams', 1, 'g'],
    ['kg', 1000, 'kilograms'],
  ]),
  ...unitsOf('money', [
    ['káitars', 400],
    ['hlásh', 20],
    ['qirgál', 1],
  ]),
]

/** By a whole name, or failing that by how one begins. */
export function unitNamed(text: string): Unit | undefined {
  const wanted = fold(text)
  const having = (fits: (name: string) => boolean) =>
    UNITS.find(({ name, aliases }) => [name, ...aliases].map(fold).some(fits))
  return having((name) => name === wanted) ?? having((name) => !!wanted && name.startsWith(wanted))
}

/** The same amount in every other unit of its sort. */
export const convert = (amount: number, from: Unit): { unit: Unit; amount: number }[] =>
  UNITS.filter((unit) => unit.measures === from.measures && unit !== from).map((unit) => ({
    unit,
    amount: (amount * from.size) / unit.size,
  }))

export const describeAmount = (amount: number): string =>
  amount.toLocaleString('en', amount < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 })
