import type { PlayerView } from '#game/player-view/view'
import type { Stage } from '#ipc/contract'
import type { Emit } from './host'

/** What the players are shown. Neither stage nor view is announced unless it differs. */
export class PlayerStage {
  stage: Stage = { scene: { kind: 'title' }, blackout: false }
  view: PlayerView

  constructor(
    private readonly buildView: (stage: Stage) => PlayerView,
    private readonly emit: Emit,
  ) {
    this.view = buildView(this.stage)
  }

  /** Rebuilds the view, with the stage changed as given. */
  update({ scene = this.stage.scene, blackout = this.stage.blackout }: Partial<Stage> = {}): void {
    const stage = { scene, blackout }
    const view = this.buildView(stage)
    if (differs(stage, this.stage)) this.emit('stage', (this.stage = stage))
    if (differs(view, this.view)) this.emit('view', (this.view = view))
  }
}

const differs = (a: unknown, b: unknown): boolean => JSON.stringify(a) !== JSON.stringify(b)
