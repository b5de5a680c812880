import type { GameMap } from '#game/adventures/schema'
import { maskedCopy } from './mask'

export interface MaskOrder {
  map: GameMap
  file: Blob
}

export type MaskResult = { copy: Awaited<ReturnType<typeof maskedCopy>> } | { problem: string }

/** One worker serves one map, so its picture is decoded once. */
let picture: Promise<ImageBitmap> | undefined

self.onmessage = async ({ data: { map, file } }: MessageEvent<MaskOrder>) => {
  const result: MaskResult = await (picture ??= createImageBitmap(file))
    .then(async (bitmap) => ({ copy: await maskedCopy(bitmap, map) }))
    .catch(() => ({ problem: `The picture of “${map.name}” is damaged, or too large for this computer.` }))
  self.postMessage(result)
}
