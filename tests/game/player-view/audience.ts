import type { CommandCall } from '#game/campaign/commands'
import { runCommand } from '#game/campaign/engine'
import type { Campaign } from '#game/campaign/schema'
import type { Scene } from '#game/core/scene'
import { seededDice } from '#game/dice/dice'
import { Refusal } from '#game/dice/refusal'
import { openLibrary } from '#game/library/library'
import { buildPlayerView } from '#game/player-view/build'
import type { PlayerView } from '#game/player-view/view'
import { rulebook } from '#main/rulebook'

export const viewOf = (state: Campaign, scene: Scene, blackout = false): PlayerView =>
  buildPlayerView({ state, book: rulebook, library: openLibrary(rulebook, state.own) }, { scene, blackout })

/** A campaign with the players watching, who keep every view that differs from the one before. */
export class Audience {
  readonly received: string[] = []
  private scene: Scene = { kind: 'title' }
  private ids = 0

  constructor(public state: Campaign) {
    this.turnTo(this.scene)
  }

  turnTo(scene: Scene): void {
    this.scene = scene
    const bytes = JSON.stringify(viewOf(this.state, scene))
    if (bytes !== this.received.at(-1)) this.received.push(bytes)
  }

  /** Each action has dice of its own, so that a secret roll cannot shift the next public one. False if refused. */
  watch(call: CommandCall, seed: number): boolean {
    try {
      const world = { rulebook, dice: seededDice(seed), newId: () => `new${++this.ids}` }
      const { state, scene = this.scene } = runCommand(this.state, call, world)
      this.state = state
      this.turnTo(scene)
      return true
    } catch (error) {
      if (error instanceof Refusal) return false
      throw error
    }
  }
}
