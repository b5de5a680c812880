import type { Showing } from '#game/player-view/build'
import type { MapCopy } from '#game/player-view/map'
import type { PlayerView } from '#game/player-view/view'
import type { Stage } from '#ipc/contract'
import type { Picture } from '../storage/pictures'
import type { Emit } from './host'

/** What the players are shown. Neither stage nor view is announced unless it differs. */
export class PlayerStage {
  stage: Stage = { scene: { kind: 'title' }, blackout: false }
  view: PlayerView
  /** Held in memory alone, and only while its map is on show, so that one masked earlier is never seen again. */
  mapCopy: (MapCopy & { file: Picture }) | undefined

  constructor(
    private readonly buildView: (showing: Showing) => PlayerView,
    private readonly emit: Emit,
  ) {
    this.view = buildView(this.stage)
  }

  /** Rebuilds the view, with the stage changed as given. */
  update({ scene = this.stage.scene, blackout = this.stage.blackout }: Partial<Stage> = {}): void {
    const stage = { scene, blackout }
    if (scene.kind !== 'map' || scene.id !== this.mapCopy?.id) this.mapCopy = undefined
    const view = this.buildView({ ...stage, mapCopy: this.mapCopy })
    if (differs(stage, this.stage)) this.emit('stage', (this.stage = stage))
    if (differs(view, this.view)) this.emit('view', (this.view = view))
  }
}

const differs = (a: unknown, b: unknown): boolean => JSON.stringify(a) !== JSON.stringify(b)
