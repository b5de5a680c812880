import type { AdventureState } from '../adventures/schema'
import { spawnsHidden } from '../combat/roster'
import { RANGE_NAMES } from '../core/terms'
import { describeClock } from '../core/time'
import type { Encounter, EncounterState } from '../encounters/schema'
import { guise } from './fight'
import type { MeetingView } from './view'

/** Bands that look alike are one, or the split would hint at what an alias covers. Nothing, if nothing is in sight. */
export function encounterView(state: EncounterState & AdventureState, encounter: Encounter): MeetingView | undefined {
  const bands: MeetingView['bands'] = []
  for (const { creature, alias, number, hidden } of encounter.bands) {
    if (hidden || spawnsHidden(state, creature.value)) continue
    const seen = guise(creature.value, alias)
    const alike = bands.find(({ name, emblem }) => name === seen.name && emblem === seen.emblem)
    const picture = !alias && state.creaturePictures[creature.value.id]
    if (alike) alike.number += number.value
    else bands.push({ ...seen, number: number.value, ...(picture && { picture }) })
  }
  if (!bands.length && !encounter.scene) return undefined
  return {
    scene: 'encounter',
    time: describeClock(state.clock),
    distance: RANGE_NAMES[encounter.distance.value],
    ...(encounter.scene && { sight: encounter.scene.value }),
    bands,
  }
}
