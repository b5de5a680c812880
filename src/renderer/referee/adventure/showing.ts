import type { Scene } from '#game/core/scene'
import { useSession } from '../stores/session'

const subjectOf = (scene: Scene): string => ('id' in scene ? scene.id : 'text' in scene ? scene.text : '')

/** Whether the players see this scene, at whatever page or frame. */
export function isShowing(wanted: Scene): boolean {
  const { scene, blackout } = useSession().stage
  return !blackout && scene.kind === wanted.kind && subjectOf(scene) === subjectOf(wanted)
}
