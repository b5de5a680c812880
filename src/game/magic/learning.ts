import type { CombatGame } from '../combat/fight'
import type { GameEvent } from '../core/play'

export const grantSpells: (game: CombatGame, event: Extract<GameEvent, { characterId: string }>) => void = () => {}
