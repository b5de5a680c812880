import { listed } from '#game/core/text'
import type { ExplorationView } from '#game/player-view/view'

const MOST_LIGHTS = 3

export const TURN_NAMES = { now: 'Your turn', next: 'Next', acted: 'Has acted', waiting: '', out: 'Out of Action' }

export const UNTITLED = 'The Petal Hack'

export function lightIn({ lights, seeing }: ExplorationView): string {
  if (lights.length) return lights.length > MOST_LIGHTS ? `${lights.length} lights` : listed(lights)
  return seeing.length ? `Darkness, but not for ${listed(seeing)}` : 'Darkness'
}
