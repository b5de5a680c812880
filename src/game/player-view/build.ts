import type { CampaignView } from '../campaign/game'
import { knownFight } from '../combat/fight'
import type { Scene } from '../core/scene'
import { describeClock } from '../core/time'
import type { Library } from '../library/library'
import { encounterView } from './encounter'
import { explorationView } from './exploration'
import { fightView } from './fight'
import { mapView, type MapCopy } from './map'
import type { PlayerView } from './view'

type Source = CampaignView & { library: Library }

export interface Showing {
  scene: Scene
  blackout: boolean
  mapCopy?: MapCopy
}

function creatureView({ state, library }: Source, id: string): PlayerView | undefined {
  const creature =
    Object.values(state.adventures).find(({ creatures }) => creatures[id])?.creatures[id] ??
    library.creatures().find((each) => each.id === id)
  if (!creature) return undefined
  const { name, emblem, pronunciation } = creature
  const picture = state.creaturePictures[id]
  return { scene: 'creature', name, emblem, ...(pronunciation && { pronunciation }), ...(picture && { picture }) }
}

function sceneView(source: Source, { scene, mapCopy }: Showing): PlayerView | undefined {
  const { state } = source
  switch (scene.kind) {
    case 'title':
      return undefined
    case 'text':
      return { scene: 'text', title: scene.title, text: scene.text, page: scene.page ?? 0 }
    case 'handout': {
      const handout = state.handouts[scene.id]
      if (!handout) return undefined
      const { title, text, picture } = handout
      return { scene: 'handout', title, text, page: scene.page ?? 0, ...(picture && { picture }) }
    }
    case 'map':
      return mapView(state, scene, mapCopy)
    case 'exploration':
      return explorationView(source)
    case 'creature':
      return creatureView(source, scene.id)
    case 'fight': {
      const fight = knownFight(state)
      return fight && fightView(source, fight)
    }
    case 'encounter': {
      const encounter = state.encounters[scene.id]
      return encounter && encounterView(state, encounter)
    }
  }
}

/** Built from an allow-list: nothing of the campaign is passed on whole. A scene with nothing in it is the title card. */
export function buildPlayerView(source: Source | undefined, stage: Showing): PlayerView {
  if (stage.blackout) return { scene: 'blackout' }
  if (!source) return { scene: 'title' }
  const { name, clock } = source.state
  return sceneView(source, stage) ?? { scene: 'title', campaign: name, time: describeClock(clock) }
}
