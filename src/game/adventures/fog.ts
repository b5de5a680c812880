import type { Box } from '../core/scene'
import type { GameMap, Point, Shape } from './schema'

/** The revealed pixels of one row, as rising pairs: from, up to, from, up to… */
export type Runs = number[]

/** A pixel is inside a shape if its centre is, so none is ever half shown and shapes that meet leave no seam. */
function runsOfShape({ corners }: Shape, row: number): Runs {
  const y = row + 0.5
  const crossings: number[] = []
  corners.forEach(([x1, y1], index) => {
    const [x2, y2] = corners.at(index - 1) as Point
    if (y1 < y !== y2 < y) crossings.push(Math.ceil((x1 * (y2 - y) + x2 * (y - y1)) / (y2 - y1) - 0.5))
  })
  return crossings.sort((a, b) => a - b)
}

function painted(runs: Runs, from: number, to: number, covers: boolean): Runs {
  if (from === to) return runs
  const [before, after] = [runs.filter((x) => x < from), runs.filter((x) => x > to)]
  const changesAt = (edges: Runs): boolean => (edges.length % 2 === 1) === covers
  return [...before, ...(changesAt(before) ? [from] : []), ...(changesAt(after) ? [to] : []), ...after]
}

export function pairsOf(runs: Runs): [from: number, to: number][] {
  return runs.flatMap((from, index): [number, number][] => (index % 2 ? [] : [[from, runs[index + 1] ?? from]]))
}

/** What the players may see of a map, row by row. */
export function revealedRows({ shapes, height }: Pick<GameMap, 'shapes' | 'height'>): Runs[] {
  const rows = Array.from({ length: height }, (): Runs => [])
  for (const shape of shapes) {
    const ys = shape.corners.map(([, y]) => y)
    for (let row = Math.min(...ys), end = Math.min(height, Math.max(...ys)); row < end; row++)
      for (const [from, to] of pairsOf(runsOfShape(shape, row)))
        rows[row] = painted(rows[row] ?? [], from, to, !!shape.covers)
  }
  return rows
}

export function isRevealed({ shapes }: Pick<GameMap, 'shapes'>, [x, y]: Point): boolean {
  const top = shapes.findLast((shape) => runsOfShape(shape, y).filter((edge) => edge <= x).length % 2)
  return !!top && !top.covers
}

/** The least box round all that is revealed, if anything is. */
export function boundsOf(rows: Runs[]): Box | undefined {
  const y = rows.findIndex(({ length }) => length)
  if (y < 0) return undefined
  const x = rows.reduce((least, runs) => Math.min(least, runs[0] ?? least), Infinity)
  const right = rows.reduce((most, runs) => Math.max(most, runs.at(-1) ?? most), 0)
  return { x, y, width: right - x, height: rows.findLastIndex(({ length }) => length) + 1 - y }
}

export const rectangle = ([x1, y1]: Point, [x2, y2]: Point): Point[] => [
  [x1, y1],
  [x2, y1],
  [x2, y2],
  [x1, y2],
]
