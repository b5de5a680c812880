import { boundsOf, pairsOf, revealedRows, type Runs } from '#game/adventures/fog'
import type { GameMap } from '#game/adventures/schema'
import type { Box } from '#game/core/scene'
import { inBase64 } from '../../ui/base64'

/** Enough for a 4K screen. */
const LONGEST_SIDE = 4096
const QUALITY = 0.9

/** Kept off the graphics card, whose rounding differs from one drawing to the next. */
function surface(width: number, height: number): OffscreenCanvasRenderingContext2D {
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })
  if (!context) throw new Error('That map is too large to show on this computer.')
  return context
}

/** Whole pixels are copied one for one, so that nothing under the fog can bleed into them. */
function masked(picture: ImageBitmap, rows: Runs[], box: Box): OffscreenCanvas {
  const context = surface(box.width, box.height)
  context.imageSmoothingEnabled = false
  context.translate(-box.x, -box.y)
  context.fillStyle = '#fff'
  rows.forEach((runs, y) => pairsOf(runs).forEach(([from, to]) => context.fillRect(from, y, to - from, 1)))
  context.globalCompositeOperation = 'source-atop'
  context.drawImage(picture, 0, 0)
  return context.canvas
}

/** What the players are sent of a map: masked first, and only then scaled. Nothing, if all of it is hidden. */
export async function maskedCopy(picture: ImageBitmap, map: GameMap): Promise<{ data: string; box: Box } | undefined> {
  const rows = revealedRows(map)
  const box = boundsOf(rows)
  if (!box) return undefined
  const scale = Math.min(1, LONGEST_SIDE / Math.max(box.width, box.height))
  const [width, height] = [Math.ceil(box.width * scale), Math.ceil(box.height * scale)]
  const context = surface(width, height)
  context.fillRect(0, 0, width, height)
  context.imageSmoothingQuality = 'high'
  context.drawImage(masked(picture, rows, box), 0, 0, width, height)
  return { box, data: await inBase64(await context.canvas.convertToBlob({ type: 'image/jpeg', quality: QUALITY })) }
}
