import type { Area } from '#game/adventures/area-schema'
import type { Part } from '#game/adventures/terms'
import { ATTRIBUTES, RANGE_NAMES, TERRAINS } from '#game/core/terms'
import { COIN_NAMES } from '#game/creation/money'
import { DIE_CHAIN } from '#game/dice/usage'
import { entryOptions, labelOptions, wordOptions, type Option } from '../../../ui/options'

type Named = { id: string; name: string }

/** What an entry's choices are drawn from. */
export interface Stock {
  area: Area
  otherAreas: Named[]
  gear: Named[]
  magicItems: Named[]
  rollables: Named[]
}

/** One control of an entry's form. `width` is its share of a row of six. */
export interface Field<Entry = Record<string, unknown>> {
  key: keyof Entry & string
  label: string
  kind: 'line' | 'lines' | 'number' | 'numbers' | 'flag' | 'one-of' | 'some-of'
  width?: number
  hint?: string
  options?(stock: Stock): Option<string | number>[]
  /** Left out of the form unless this holds. */
  when?(entry: Entry, stock: Stock): unknown
}

const orNone = <Value>(none: string, options: Option<Value>[]): Option<Value | ''>[] => [['', none], ...options]

const name = { key: 'name', label: 'Name', kind: 'line', width: 3 } as const
const text = { key: 'text', label: 'Details', kind: 'lines', width: 6 } as const
const behind: Field<{ id: string; behind?: string }> = {
  key: 'behind',
  label: 'Comes to light after',
  kind: 'one-of',
  width: 3,
  options: ({ area }) => orNone('Nothing', entryOptions([...area.secrets, ...area.features])),
  when: ({ id }, { area }) => [...area.secrets, ...area.features].some((other) => other.id !== id),
}
const isItem = ({ coin }: { coin?: string }): boolean => !coin

export const FORMS: { [Name in Part]: { heading: string; one: string; fields: Field<Area[Name][number]>[] } } = {
  secrets: { heading: 'Secrets', one: 'secret', fields: [name, behind, text] },
  traps: {
    heading: 'Traps',
    one: 'trap',
    fields: [
      { ...name, width: 2 },
      {
        key: 'trips',
        label: 'Goes off',
        kind: 'one-of',
        options: () => [6, 5, 4, 3, 2, 1].map((chance) => [chance, chance === 6 ? 'Always' : `On ${chance} in 6`]),
      },
      { key: 'attribute', label: 'Test', kind: 'one-of', options: () => orNone('None', wordOptions(ATTRIBUTES)) },
      { key: 'damage', label: 'Damage', kind: 'line', hint: '2d6' },
      { key: 'condition', label: 'Condition', kind: 'line', hint: 'Blinded' },
      { key: 'fells', label: 'Out of Action', kind: 'flag' },
      {
        key: 'halves',
        label: 'A pass only halves the damage',
        kind: 'flag',
        width: 6,
        when: (trap) => trap.attribute && trap.damage,
      },
      text,
    ],
  },
  choices: {
    heading: 'Alternative occupants',
    one: 'alternative',
    fields: [
      { ...name, width: 2 },
      {
        key: 'terrains',
        label: 'Chosen in',
        kind: 'some-of',
        width: 4,
        options: () => wordOptions(TERRAINS.filter((terrain) => terrain !== 'underworld')),
      },
    ],
  },
  foes: {
    heading: 'Foes',
    one: 'foes',
    fields: [
      { key: 'count', label: 'Number', kind: 'line', width: 1 },
      { key: 'hd', label: 'HD', kind: 'number', width: 1, hint: 'Usual' },
      { key: 'hp', label: 'HP of each', kind: 'numbers', width: 4, hint: 'Rolled, or as 7, 4, 9' },
      { key: 'range', label: 'Range', kind: 'one-of', options: () => labelOptions(RANGE_NAMES) },
      { key: 'alias', label: 'Shown to players as', kind: 'line', hint: 'Its own name' },
      { key: 'label', label: 'Your label', kind: 'line', hint: 'young' },
      { key: 'wakesWhen', label: 'Dormant until', kind: 'line', width: 4, hint: 'Leave empty if awake' },
      { key: 'quick', label: 'Initiative at Disadvantage', kind: 'flag' },
      {
        key: 'choiceId',
        label: 'Here',
        kind: 'one-of',
        options: ({ area }) => orNone('Always', entryOptions(area.choices)),
        when: (_, { area }) => area.choices.length,
      },
    ],
  },
  features: {
    heading: 'Things to do',
    one: 'thing to do',
    fields: [
      name,
      { key: 'turns', label: 'Turns taken', kind: 'line', width: 1 },
      { key: 'heals', label: 'Heals a Hit Die daily', kind: 'flag' },
      { key: 'timer', label: 'Starts a timer', kind: 'line', width: 3, hint: 'The roof falls' },
      { key: 'timerTurns', label: 'Due in Turns', kind: 'line', width: 1, when: ({ timer }) => timer },
      {
        key: 'tableIds',
        label: 'Tables to roll on',
        kind: 'some-of',
        width: 6,
        options: ({ rollables }) => entryOptions(rollables),
      },
      text,
    ],
  },
  loot: {
    heading: 'Loot',
    one: 'loot',
    fields: [
      name,
      { key: 'count', label: 'Number', kind: 'line', width: 1 },
      { key: 'coin', label: 'Of', kind: 'one-of', options: () => orNone('Items', labelOptions(COIN_NAMES)) },
      { key: 'worth', label: 'Káitars for each', kind: 'line', hint: '2d6x50', when: isItem },
      {
        key: 'gearId',
        label: 'Gear',
        kind: 'one-of',
        options: ({ gear }) => orNone('None', entryOptions(gear)),
        when: (loot) => isItem(loot) && !loot.magicId,
      },
      {
        key: 'magicId',
        label: 'Magic item',
        kind: 'one-of',
        options: ({ magicItems }) => orNone('None', entryOptions(magicItems)),
        when: (loot) => isItem(loot) && !loot.gearId,
      },
      { key: 'bonus', label: 'Plus', kind: 'number', width: 1, when: ({ gearId }) => gearId },
      {
        key: 'charges',
        label: 'Usage die',
        kind: 'one-of',
        options: () =>
          orNone(
            'Usual',
            DIE_CHAIN.map((die): Option<number> => [die, `Ud${die}`]),
          ),
        when: isItem,
      },
      { key: 'warning', label: 'Warning before it is taken', kind: 'line', width: 3 },
      behind,
      { key: 'note', label: 'Note, which goes onto the sheet', kind: 'lines', width: 6, when: isItem },
    ],
  },
  exits: {
    heading: 'Exits',
    one: 'exit',
    fields: [
      name,
      { key: 'to', label: 'Leads to', kind: 'one-of', width: 3, options: ({ otherAreas }) => entryOptions(otherAreas) },
      behind,
    ],
  },
}
