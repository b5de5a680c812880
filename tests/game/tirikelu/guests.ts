import { blankDraft, buildOf } from '#game/tirikelu/build'
import { problemsOf } from '#game/tirikelu/restrictions'
import type { Draft, Purchase, Scores } from '#game/tirikelu/schema'
import { found, Table } from '../table'

export type Choices = Partial<Omit<Draft, 'scores' | 'traits'>> & { scores?: Partial<Scores> }
export type Traits = (string | Purchase)[]

const purchases = (traits: Traits): Purchase[] => traits.map((each) => (typeof each === 'string' ? { id: each } : each))

/** A campaign with points to spare, so that only the restriction under test can fail. */
export const rich = (seed?: number) => new Table(seed).do('tirikelu.settings', { prices: { points: 99 } })

export const built = (traits: Traits, { scores, ...choices }: Choices = {}, table = new Table()) =>
  buildOf(table.view, {
    ...blankDraft(),
    ...choices,
    scores: { ...blankDraft().scores, ...scores },
    traits: purchases(traits),
  })

export const problems = (traits: Traits, choices?: Choices, table = rich()) => problemsOf(built(traits, choices, table))

/** Builds Ana through the commands. `faces` are for the rolls at the end. */
export function guest(traits: Traits, { method, ...choices }: Choices = {}, faces?: number[], table = rich()) {
  if (method) table.do('tirikelu.method', { method })
  table.do('tirikelu.draft', { name: 'Ana', ...choices })
  purchases(traits).forEach(({ id, ...more }, index) =>
    table.do('tirikelu.take', { id }).do('tirikelu.describe', { index, ...more }),
  )
  return table.do('tirikelu.finish', {}, faces)
}

export const sheetOf = (table: Table, name = 'Ana') => found(table.state.tirikelu.sheets[table.pc(name).id], 'a sheet')
