import type { CombatGame } from '../combat/fight'
import type { Play } from '../core/play'
import type { CoreState } from '../core/schema'
import type { Book } from '../library/schema'
import type { CreationState } from './schema'

/** All that decides which characters are legal. */
export interface CreationView {
  book: Book
  state: Pick<CoreState, 'houseRules'> & Pick<CreationState, 'start' | 'barred'>
}

/** Enough to make a character, though not to seat one. */
export type Maker = CreationView & Pick<Play, 'dice' | 'newId'>

export type CreationGame = CombatGame & { state: CreationState }
