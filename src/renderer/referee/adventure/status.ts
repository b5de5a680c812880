import type { Area } from '#game/adventures/area-schema'
import { visitOf } from '#game/adventures/areas'
import { survivorsIn } from '#game/adventures/occupants'
import type { AdventureState } from '#game/adventures/schema'
import { standingIn } from '#game/combat/fight'

/** A word for a list or a diagram, and its colour. Nothing for an area that the party has not reached. */
export function statusOf(state: AdventureState, area: Area): { word: string; tone: string } | undefined {
  const left = survivorsIn(state, area).flatMap((group) => standingIn(state, group)).length
  if (state.areaId === area.id) return { word: 'Here', tone: 'gold' }
  if (left) return { word: `${left} left`, tone: 'hurt' }
  return visitOf(state, area).enteredAt === undefined ? undefined : { word: 'Visited', tone: 'well' }
}
