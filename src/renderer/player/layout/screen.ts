/**
 * Every length on the display is in ems of its smallest text, which is just over 28 px at 1080p. Scenes are planned for
 * this 16:9 frame without measuring the page, so every screen shows the same thing; another shape only adds space.
 */
export const SCREEN = { width: 68, height: 38.25, marginX: 2, marginY: 1.25 }

export const STAGE_WIDTH = SCREEN.width - 2 * SCREEN.marginX
export const HEADER_HEIGHT = 2.5
/** What is left below the header. */
export const BODY_HEIGHT = SCREEN.height - 2 * SCREEN.marginY - HEADER_HEIGHT

export const em = (length: number): string => `${+length.toFixed(3)}em`

export const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0)

/** Fills each row before starting the next, as text wraps. */
export function wrap<Item extends { width: number }>(items: Item[], width: number, gap: number): Item[][] {
  const rows: Item[][] = []
  let left = 0
  for (const item of items) {
    const row = rows.at(-1)
    if (row && item.width <= left) row.push(item)
    else {
      rows.push([item])
      left = width
    }
    left -= item.width + gap
  }
  return rows
}

/** The fewest columns that need no more rows than `most` would, so that the last row is never a straggler. */
export const evenColumns = (count: number, most: number): number =>
  count ? Math.ceil(count / Math.ceil(count / most)) : 1
