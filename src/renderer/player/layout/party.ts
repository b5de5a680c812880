import type { ShownCharacter } from '#game/player-view/view'
import { evenColumns, STAGE_WIDTH, wrap } from './screen'
import { textWidth } from './text'

const MOST_CARDS = 8
const MOST_COLUMNS = 4
const WIDEST_CARD = 21
export const CARD_GAP = 0.5
export const CAPTION_HEIGHT = 2
export const CONDITION = { height: 1.4, padding: 0.4, gap: 0.25 }

const ROOMY = { sheetHeight: 9.6, padding: 0.9, nameHeight: 2.8, nameSize: 2.2, numberSize: 1.7, conditionRows: 3 }
const COMPACT = { sheetHeight: 6.6, padding: 0.7, nameHeight: 2.3, nameSize: 1.7, numberSize: 1.3, conditionRows: 1 }

export type CardShape = typeof ROOMY & { width: number; height: number }

export interface PartyPlan {
  shape: CardShape
  cards: { character: ShownCharacter; conditions: string[][] }[]
  /** Characters whose cards come up when their turn does. */
  offScreen: number
  width: number
  height: number
}

/** Rows of labels, ending in a count of those that there is no room for. */
function conditionRows(names: string[], width: number, mostRows: number): string[][] {
  const rowsOf = (labels: string[]): string[][] => {
    const pills = labels.map((label) => ({ label, width: textWidth(label) + 2 * CONDITION.padding }))
    return wrap(pills, width, CONDITION.gap).map((row) => row.map(({ label }) => label))
  }
  const shortened = (kept: number): string[] => [...names.slice(0, kept), `+${names.length - kept}`]
  let rows = rowsOf(names)
  for (let kept = names.length - 1; rows.length > mostRows; kept--)
    rows = kept > 1 ? rowsOf(shortened(kept)) : [shortened(1)]
  return rows
}

export function planParty(characters: ShownCharacter[]): PartyPlan {
  const acting = characters.findIndex(({ turn }) => turn === 'now')
  const focus = acting < 0 ? characters.findIndex(({ turn }) => turn === 'next') : acting
  const pageStart = Math.floor(focus / MOST_CARDS) * MOST_CARDS
  const first = Math.max(0, Math.min(pageStart, characters.length - MOST_CARDS))
  const shown = characters.slice(first, first + MOST_CARDS)

  const columns = evenColumns(shown.length, MOST_COLUMNS)
  const rows = Math.ceil(shown.length / columns)
  const base = rows > 1 ? COMPACT : ROOMY
  // A hair is left over, lest rounding wrap a full row.
  const width = Math.min(WIDEST_CARD, (STAGE_WIDTH - 0.1 + CARD_GAP) / columns - CARD_GAP)
  const cards = shown.map((character) => ({
    character,
    conditions: conditionRows(character.conditions, width - 2 * base.padding, base.conditionRows),
  }))
  const height = base.sheetHeight + CONDITION.height * Math.max(0, ...cards.map(({ conditions }) => conditions.length))
  return {
    shape: { ...base, width, height },
    cards,
    offScreen: characters.length - shown.length,
    width: Math.min(STAGE_WIDTH, columns * (width + CARD_GAP) - CARD_GAP + 0.1),
    height: rows && CAPTION_HEIGHT + rows * (height + CARD_GAP) - CARD_GAP,
  }
}
