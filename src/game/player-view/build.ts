import type { CampaignView } from '../campaign/game'
import { knownFight } from '../combat/fight'
import type { Scene } from '../core/scene'
import { describeClock } from '../core/time'
import type { Library } from '../library/library'
import { encounterView } from './encounter'
import { fightView } from './fight'
import type { PlayerView } from './view'

type Source = CampaignView & { library: Library }

function sceneView(source: Source, scene: Scene): PlayerView | undefined {
  const { state, library } = source
  if (scene.kind === 'text') return { scene: 'text', title: scene.title, text: scene.text, page: scene.page ?? 0 }
  if (scene.kind === 'fight') {
    const fight = knownFight(state)
    return fight && fightView(source, fight)
  }
  if (scene.kind === 'creature') {
    const creature = library.creatures().find(({ id }) => id === scene.id)
    if (!creature) return undefined
    const { name, emblem, pronunciation } = creature
    return { scene: 'creature', name, emblem, ...(pronunciation && { pronunciation }) }
  }
  const encounter = scene.kind === 'encounter' ? state.encounters[scene.id] : undefined
  return encounter && encounterView(state, encounter)
}

/** Built from an allow-list: nothing of the campaign is passed on whole. A scene with nothing in it is the title card. */
export function buildPlayerView(source: Source | undefined, stage: { scene: Scene; blackout: boolean }): PlayerView {
  if (stage.blackout) return { scene: 'blackout' }
  if (!source) return { scene: 'title' }
  const { name, clock } = source.state
  return sceneView(source, stage.scene) ?? { scene: 'title', campaign: name, time: describeClock(clock) }
}
