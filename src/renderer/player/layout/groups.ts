import type { ShownGroup } from '#game/player-view/view'
import { evenColumns, STAGE_WIDTH, sum, wrap } from './screen'
import { nameWidth, textWidth } from './text'

export interface Tile {
  width: number
  height: number
  letterSize: number
  emblemSize?: number
  /** There is room to say "Wounded" in words. */
  worded?: boolean
}

interface Scale {
  tile: Tile
  nameSize: number
  tallySize: number
}

/** From the grandest to the plainest. */
const SCALES: Scale[] = [
  { nameSize: 4, tallySize: 1.4, tile: { width: 9, height: 11.8, letterSize: 2.2, emblemSize: 7.5, worded: true } },
  { nameSize: 3.8, tallySize: 1.35, tile: { width: 5.8, height: 8.7, letterSize: 1.9, emblemSize: 4.6, worded: true } },
  { nameSize: 2.6, tallySize: 1.15, tile: { width: 5, height: 7.2, letterSize: 1.7, emblemSize: 3.5, worded: true } },
  { nameSize: 2.4, tallySize: 1.1, tile: { width: 3.7, height: 5.2, letterSize: 1.5, emblemSize: 2.9 } },
  { nameSize: 1.8, tallySize: 1, tile: { width: 3, height: 4.1, letterSize: 1.25, emblemSize: 2.2 } },
  { nameSize: 1.8, tallySize: 1, tile: { width: 3.1, height: 2.3, letterSize: 1.55 } },
  { nameSize: 1.5, tallySize: 1, tile: { width: 2.3, height: 1.75, letterSize: 1.15 } },
]
const LINE_TILE: Tile = { width: 2.2, height: 1.6, letterSize: 1.1 }
const LINE_LETTERS_WIDTH = 31
/** Once letters cannot all be shown, a group of more than this is only counted. */
const HORDE = 24

export const BLOCK_GAP = { across: 2.5, down: 0.7 }
const WIDEST_NAME = 40

export interface Band extends Omit<ShownGroup, 'members'> {
  key: string
  standing: number
  wounded: number
  /** As "9 standing · 5 fallen". */
  tally: string
  /** Those standing, or none of a horde. */
  lettered: ShownGroup['members']
}

export interface Block {
  band: Band
  width: number
  height: number
  columns: number
}

/** Headings with their members beneath, side by side on shelves. */
export interface BlocksPlan extends Scale {
  kind: 'blocks'
  shelves: Block[][]
}

/** A group to a line, which is the densest form. */
export interface LinesPlan {
  kind: 'lines'
  tile: Tile
  columns: number
  bands: Band[]
  /** Groups that there is no line for. */
  rest: Band[]
}

function bandOf({ members, ...group }: ShownGroup): Band {
  const lettered = members.filter(({ state }) => state !== 'fallen')
  const standing = lettered.length
  const fallen = members.length - standing
  return {
    ...group,
    key: JSON.stringify(group),
    standing,
    wounded: lettered.filter(({ state }) => state === 'wounded').length,
    tally: [standing && `${standing} standing`, fallen && `${fallen} fallen`].filter(Boolean).join(' · '),
    lettered,
  }
}

const bandsOf = (groups: ShownGroup[]): Band[] => groups.map(bandOf).sort((a, b) => +a.ally - +b.ally)

export const showsWounds = (bands: Band[]): boolean => bands.some(({ wounded, lettered }) => wounded && lettered.length)

const countedAbove = (most: number, bands: Band[]): Band[] =>
  bands.map((band) => (band.standing > most ? { ...band, lettered: [] } : band))

export const isCounted = ({ standing, lettered }: Band): boolean => standing > lettered.length

export const headingHeight = ({ nameSize, tallySize }: Scale): number =>
  1.2 * nameSize + 1.25 * tallySize + (nameSize > 2 ? 0.8 : 0.3)

function headingWidth(band: Band, { nameSize, tallySize, tile }: Scale): number {
  const emblem = tile.emblemSize && band.lettered.length ? 0 : 1.3 * nameSize
  const name = nameWidth(band.name)
  // A long name shrinks before it takes the whole shelf.
  const wanted = Math.min(name * nameSize, Math.max(WIDEST_NAME, (name * nameSize) / 1.5))
  const tally = textWidth(band.tally) + (band.ally ? 4.5 : 0)
  return Math.min(STAGE_WIDTH, Math.max(wanted + emblem, tally * tallySize))
}

function planBlocks(bands: Band[], scale: Scale, height: number): BlocksPlan | undefined {
  const { tile } = scale
  const headed = bands.map((band) => ({ band, heading: headingWidth(band, scale) }))
  const mostColumns = Math.floor(STAGE_WIDTH / tile.width)
  // Deeper blocks are narrower, so that more of them share a shelf.
  for (let depth = 1; depth === 1 || depth * tile.height < height; depth++) {
    const blocks = headed.map(({ band, heading }): Block => {
      const count = band.lettered.length
      const wanted = Math.max(Math.ceil(count / depth), Math.floor(heading / tile.width))
      const columns = evenColumns(count, Math.min(mostColumns, wanted))
      const body = isCounted(band) ? 1.25 * scale.tallySize : Math.ceil(count / columns) * tile.height
      return { band, columns, width: Math.max(heading, columns * tile.width), height: headingHeight(scale) + body }
    })
    const shelves = wrap(blocks, STAGE_WIDTH, BLOCK_GAP.across)
    const heights = shelves.map((shelf) => Math.max(...shelf.map((block) => block.height)) + BLOCK_GAP.down)
    if (sum(heights) <= height) return { kind: 'blocks', ...scale, shelves }
  }
  return undefined
}

/** Letters grow long and wide in a fight that has seen hundreds. */
function widestLetter(bands: Band[]): number {
  const letters = bands.flatMap(({ lettered }) => lettered.map(({ letter }) => letter))
  return Math.max(0, ...letters.map((letter) => nameWidth(letter.toUpperCase())))
}

const widened = (tile: Tile, letterWidth: number): Tile => ({
  ...tile,
  width: Math.max(tile.width, 1.15 * letterWidth * tile.letterSize),
})

/** For a screen that scrolls, where every letter has room. */
export function planList(groups: ShownGroup[]): Pick<LinesPlan, 'bands' | 'tile'> {
  const bands = bandsOf(groups)
  return { bands, tile: widened(LINE_TILE, widestLetter(bands)) }
}

/** The grandest arrangement that fits `height`, giving up emblems, then letters, then names. */
export function planGroups(groups: ShownGroup[], height: number): BlocksPlan | LinesPlan {
  const all = bandsOf(groups)
  const mostLines = Math.floor(height / LINE_TILE.height)
  const letterWidth = widestLetter(all)
  const tile = widened(LINE_TILE, letterWidth)
  const columns = Math.floor(LINE_LETTERS_WIDTH / tile.width)
  const asLines = (bands: Band[], rest: Band[] = []): LinesPlan => ({ kind: 'lines', tile, columns, bands, rest })

  if (all.length <= 2 * mostLines)
    for (const bands of [all, countedAbove(HORDE, all)]) {
      for (const scale of SCALES) {
        const plan = planBlocks(bands, { ...scale, tile: widened(scale.tile, letterWidth) }, height)
        if (plan) return plan
      }
      const lines = sum(bands.map(({ lettered }) => Math.ceil(lettered.length / columns) || 1))
      if (lines <= mostLines) return asLines(bands)
    }
  const bands = countedAbove(columns, all)
  if (bands.length <= mostLines) return asLines(bands)
  bands.sort((a, b) => +!a.standing - +!b.standing)
  return asLines(bands.slice(0, mostLines - 1), bands.slice(mostLines - 1))
}
