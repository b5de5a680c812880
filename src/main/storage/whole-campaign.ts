import type { Campaign } from '#game/campaign/schema'
import type { Ledger } from './ledger'
import type { LockedFile } from './locked-file'
import type { PictureShelf, Span } from './pictures'
import { headerLine, lineOf } from './records'
import type { Chunks } from './whole-file'

export const LINE_BREAK = Buffer.from('\n')
const LINES_PER_WRITE = 200

export const joined = (lines: (string | Buffer)[]): Buffer =>
  Buffer.concat(lines.flatMap((line) => [typeof line === 'string' ? Buffer.from(line) : line, LINE_BREAK]))

export const snapshotLine = (state: Campaign): string => lineOf({ kind: 'snapshot', state })

/** Every line of a compacted file but the pictures. */
export const campaignLines = (version: number, { ledger, state }: { ledger: Ledger; state: Campaign }) => [
  headerLine(version),
  ...ledger.lines(),
  snapshotLine(state),
]

/** What to do about a picture that the drive will not give up. Only a rescue may go on without it. */
export type UnreadPictures = 'fail' | 'leave out'

/** A whole file, with the pictures that `lines` name read from `file`. `spans` and `lost` fill as `chunks` is read. */
export function wholeCampaign(
  lines: (string | Buffer)[],
  pictures: PictureShelf,
  file: LockedFile,
  unread: UnreadPictures,
): { chunks: Chunks; spans: Map<string, Span>; lost: string[] } {
  const hashes = pictures.pruneTo(lines)
  const spans = new Map<string, Span>()
  const lost: string[] = []

  async function* chunks(): AsyncGenerator<Buffer> {
    let offset = 0
    const counted = (chunk: Buffer): Buffer => {
      offset += chunk.length
      return chunk
    }
    yield counted(joined(lines.splice(0, 1)))
    for (const hash of hashes) {
      const line = await pictures.line(hash, file).catch((error) => {
        if (unread === 'fail') throw error
      })
      if (!line) lost.push(hash)
      else {
        spans.set(hash, { offset, length: line.length })
        yield counted(joined([line]))
      }
    }
    while (lines.length) yield joined(lines.splice(0, LINES_PER_WRITE))
  }
  return { chunks: chunks(), spans, lost }
}
