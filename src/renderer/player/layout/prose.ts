import type { ProseView } from '#game/player-view/view'
import { BODY_HEIGHT, STAGE_WIDTH, wrap } from './screen'
import { textWidth } from './text'

export const PROSE_LINE_HEIGHT = 1.35
export const TITLE_HEIGHT = 4.6

const SIZES = [2.6, 2.2, 1.9, 1.6, 1.4]
/** A text that needs several pages even so is read at this size. */
const SMALLEST = 1.25
const SPACE = 0.29
/** Below the title, and above the page number. */
const HEIGHT = BODY_HEIGHT - TITLE_HEIGHT

export interface ProsePlan {
  width: number
  size: number
  pages: string[]
}

/** A word longer than a line is taken in pieces, so that it can run over a page. */
const WORD = /\S{1,16}\s*/gu

function pagesOf(text: string, width: number, size: number): string[] {
  const lines = text.split(/\r?\n/).flatMap((paragraph) => {
    const words = (paragraph.match(WORD) ?? []).map((word) => ({ word, width: textWidth(word.trim()) }))
    const rows = wrap(words, width / size, SPACE).map((row) => row.map(({ word }) => word).join(''))
    return [...rows.slice(0, -1), `${rows.at(-1) ?? ''}\n`]
  })
  const perPage = Math.floor(HEIGHT / (size * PROSE_LINE_HEIGHT))
  const pages: string[] = []
  while (lines.length) pages.push(lines.splice(0, perPage).join('').trim())
  return pages
}

/** The largest size at which the text fits one screen, or else its pages. */
export function planProse({ text, picture }: Pick<ProseView, 'text' | 'picture'>): ProsePlan {
  const width = picture ? STAGE_WIDTH * 0.42 : STAGE_WIDTH - 8
  const size = SIZES.find((each) => pagesOf(text.trim(), width, each).length === 1) ?? SMALLEST
  return { width, size, pages: pagesOf(text.trim(), width, size) }
}
