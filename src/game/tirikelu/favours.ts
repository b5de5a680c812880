import type { Trait } from '../library/tirikelu/schema'
import type { Favour, Sheet, TirikeluGame } from './schema'

export function addFavour(game: TirikeluGame, sheet: Sheet, favour: Omit<Favour, 'id' | 'since'>): void {
  sheet.favours.push({ ...favour, id: game.newId(), since: game.state.clock })
}

export const isGiftOf = (favour: Favour, traitId: string): boolean => favour.traitId === traitId && !favour.owed

/** A trait's favours do not pile up. */
export function grantFavour(game: TirikeluGame, sheet: Sheet, { id, favour }: Trait): void {
  if (favour && !sheet.favours.some((each) => isGiftOf(each, id)))
    addFavour(game, sheet, { name: favour.name, traitId: id })
}
