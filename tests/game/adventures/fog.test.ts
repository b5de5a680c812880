import fc from 'fast-check'
import { expect, it } from 'vitest'
import { boundsOf, isRevealed, pairsOf, rectangle, revealedRows } from '#game/adventures/fog'
import type { Shape } from '#game/adventures/schema'
import { span } from '../table'

const drawn = (shapes: Shape[], size: number): string[] =>
  revealedRows({ shapes, height: size }).map((runs) =>
    span(0, size - 1)
      .map((x) => (pairsOf(runs).some(([from, to]) => from <= x && x < to) ? '#' : '.'))
      .join(''),
  )

it('later shapes lie over earlier ones', () => {
  const shapes: Shape[] = [{ corners: rectangle([4, 3], [1, 0]) }, { corners: rectangle([2, 1], [3, 4]), covers: true }]
  expect(drawn(shapes, 4)).toEqual(['.###', '.#.#', '.#.#', '....'])
  expect(boundsOf(revealedRows({ shapes, height: 4 }))).toEqual({ x: 1, y: 0, width: 3, height: 3 })
  expect(boundsOf(revealedRows({ shapes: shapes.slice(1), height: 4 }))).toBeUndefined()
})

it('polygons that share an edge leave no seam', () => {
  const shapes: Shape[] = [
    {
      corners: [
        [0, 0],
        [4, 0],
        [0, 4],
      ],
    },
    {
      corners: [
        [4, 4],
        [4, 0],
        [0, 4],
      ],
    },
  ]
  expect(drawn(shapes, 4)).toEqual(['####', '####', '####', '####'])
})

it('the rows agree, pixel by pixel, with the topmost shape there', () => {
  const corners = fc.array(fc.tuple(fc.nat(12), fc.nat(12)), { minLength: 3, maxLength: 6 })
  const shape = fc.record({ corners, covers: fc.constantFrom(true as const, undefined) })
  fc.assert(
    fc.property(fc.array(shape, { maxLength: 6 }), (shapes) => {
      const rows = span(0, 11).map((y) =>
        span(0, 11)
          .map((x) => (isRevealed({ shapes }, [x, y]) ? '#' : '.'))
          .join(''),
      )
      expect(drawn(shapes, 12)).toEqual(rows)
    }),
    { seed: 1975, numRuns: 200 },
  )
})
