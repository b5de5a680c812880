import { basename } from 'node:path'
import { Refusal } from '#game/dice/refusal'
import { Damaged } from '../storage/problems'
import { MAX_CAMPAIGN_BYTES } from '../storage/records'
import { safeStem, stemOf, writeWhole } from '../storage/whole-file'
import type { Dashboard } from './dashboard'

async function* withinLimit(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  let size = 0
  for await (const chunk of chunks) {
    if ((size += chunk.length) > MAX_CAMPAIGN_BYTES) throw new Refusal('A campaign can be at most 1 GB.')
    yield chunk
  }
}

/** Opens a copy of a file that has no path to give, as in a browser. */
export async function openUpload(
  { campaigns, host }: Dashboard,
  fileName: string,
  bytes: AsyncIterable<Uint8Array>,
): Promise<void> {
  let copyName = fileName
  try {
    await campaigns.add(host.campaignsFolder, safeStem(stemOf(fileName)), (path) => {
      copyName = basename(path)
      return writeWhole(path, withinLimit(bytes))
    })
  } catch (error) {
    if (error instanceof Damaged || !(error instanceof Refusal)) throw error
    // The copy is gone again, and the referee knows the file by its own name.
    throw new Refusal(error.message.replace(copyName, () => fileName))
  }
}
