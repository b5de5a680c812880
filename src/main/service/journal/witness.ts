import type { LogEntry } from '#game/core/log'
import type { PlayerView } from '#game/player-view/view'
import { sightings } from './sightings'

/** Sits among the players, and writes down what their display shows. */
export class Witness {
  private last: PlayerView = { scene: 'title' }
  /** Turning away from a scene and back within one game minute is no news. */
  private written = { time: -1, texts: new Set<string>() }

  watch(view: PlayerView, time: number): LogEntry[] {
    if (view.scene === 'blackout') return []
    if (this.written.time !== time) this.written = { time, texts: new Set() }
    const { texts } = this.written
    const news = sightings(this.last, view).filter((text) => !texts.has(text) && texts.add(text))
    this.last = view
    return news.map((text) => ({ time, text, at: Date.now() }))
  }

  /** After an undo or redo, which takes back or restores its own entries. */
  resume(view: PlayerView): void {
    if (view.scene !== 'blackout') this.last = view
    this.written.texts.clear()
  }
}
