import { expect, test } from 'vitest'
import { pick, seededDice } from '#game/dice/dice'
import { blankDraft, buildOf } from '#game/tirikelu/build'
import { randomDraft } from '#game/tirikelu/random'
import { problemsOf } from '#game/tirikelu/restrictions'
import type { Draft } from '#game/tirikelu/schema'
import { scoresFrom } from '#game/tirikelu/scores'
import { span, Table } from '../table'
import { COSTS, faultsOf } from './umpire'

const { view } = new Table()

test('10,000 random characters are legal, and various', { timeout: 120_000 }, () => {
  const dice = seededDice(6)
  const drafts = span(1, 10_000).map(() => randomDraft(dice, view))
  expect(drafts.filter((draft) => faultsOf(draft).length || !draft.name)).toEqual([])
  const seen = new Set(drafts.flatMap(({ traits }) => traits.map(({ id }) => id)))
  expect(seen.size).toBeGreaterThan(40)
  expect(new Set(drafts.map(({ method }) => method))).toEqual(new Set(['bought', 'rolled']))
})

test('the builder and the umpire agree about characters thrown together carelessly', () => {
  const dice = seededDice(7)
  const ids = Object.keys(COSTS)
  const statusIds = ids.filter((id) => /clan|lineage|education|dwarf/.test(id))
  let legal = 0
  const disputed = span(1, 10_000).flatMap((at) => {
    const draft: Draft = {
      ...blankDraft(),
      method: pick(dice, ['bought', 'rolled'] as const),
      scores: scoresFrom(() => dice(8) + dice(8) + 2),
      traits: span(1, dice(4)).map(() => ({
        id: pick(dice, at % 2 ? ids : statusIds),
        detail: 'x',
        vouched: dice(4) > 1,
      })),
    }
    const [problems, faults] = [problemsOf(buildOf(view, draft)), faultsOf(draft)]
    if (!faults.length) legal++
    return !problems.length === !faults.length ? [] : { draft, problems, faults }
  })
  expect(disputed.slice(0, 3)).toEqual([])
  expect(legal).toBeGreaterThan(2000)
  expect(legal).toBeLessThan(8000)
})

test('one command draws a character who can join at once, whatever the prices', () => {
  const table = new Table().do('tirikelu.settings', {
    prices: { points: 2, stepUp: 3, stepDown: 0, lowest: 8, highest: 14 },
    packages: { militia: [{ name: 'Spear', level: 2, kind: 'long-weapon' }] },
  })
  for (let count = 0; count < 20; count++) table.do('tirikelu.random').do('tirikelu.finish')
  expect(Object.values(table.state.tirikelu.sheets).map(({ waived }) => waived)).toEqual(Array(20).fill([]))
})
