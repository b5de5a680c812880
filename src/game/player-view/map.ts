import { isRevealed } from '../adventures/fog'
import type { AdventureState } from '../adventures/schema'
import type { Box, Scene } from '../core/scene'
import type { MapView } from './view'

/** The revealed part of a map, as the referee's page has masked it, and where on the map that lies. */
export interface MapCopy {
  id: string
  picture: string
  box: Box
}

/** Places are measured from the copy's corner, so that they say nothing of how much lies under the fog. */
export function mapView(
  state: AdventureState,
  { id, frame }: Extract<Scene, { kind: 'map' }>,
  copy: MapCopy | undefined,
): MapView | undefined {
  const map = state.maps[id]
  if (!map) return undefined
  if (copy?.id !== id) return { scene: 'map' }
  const { picture, box } = copy
  const { x, y, width, height } = frame ?? box
  const pin = map.pins[state.areaId ?? '']
  return {
    scene: 'map',
    shown: {
      picture,
      width: box.width,
      height: box.height,
      frame: { x: x - box.x, y: y - box.y, width, height },
      ...(pin && isRevealed(map, pin) && { party: { x: pin[0] - box.x, y: pin[1] - box.y } }),
    },
  }
}
