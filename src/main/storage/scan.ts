import type { LockedFile } from './locked-file'
import { declaredPicture, type Span } from './pictures'

const CHUNK_BYTES = 2 ** 20
const LINE_FEED = 10
/** Enough to hold all that a picture's line declares before its data. */
const PICTURE_START_BYTES = 256
const KIND_OFFSET = '{"kind":"'.length
const PICTURE_INITIAL = 'p'.charCodeAt(0)

export interface LineReader {
  line(bytes: Buffer): void
  picture(hash: string, span: Span): void
}

/** Hands over each whole line in turn, stepping over pictures unread. Returns what follows the last line break. */
export async function scanLines(file: LockedFile, reader: LineReader): Promise<Buffer> {
  let offset = 0
  let wanted = CHUNK_BYTES
  for (;;) {
    const chunk = await file.read(offset, Math.min(wanted, file.size - offset))
    let start = 0
    while (start < chunk.length) {
      const picture =
        chunk[start + KIND_OFFSET] === PICTURE_INITIAL &&
        declaredPicture(chunk.toString('latin1', start, start + PICTURE_START_BYTES))
      const lineBreak = picture && (await lineBreakAt(file, offset + start + picture.length))
      if (picture && lineBreak) {
        reader.picture(picture.hash, { offset: offset + start, length: picture.length })
        start += picture.length + lineBreak
        continue
      }
      const end = chunk.indexOf(LINE_FEED, start)
      if (end < 0) break
      reader.line(chunk.subarray(start, end))
      start = end + 1
    }
    if (!start && chunk.length < wanted) return chunk
    wanted = start ? CHUNK_BYTES : wanted * 4
    offset += start
  }
}

/** The length of the line break at `offset`: 0 where a picture does not end as it declared. */
async function lineBreakAt(file: LockedFile, offset: number): Promise<number> {
  if (offset >= file.size) return 0
  const [, lineBreak = ''] = /^"\}(\r?\n)/.exec((await file.read(offset - 2, 4)).toString('latin1')) ?? []
  return lineBreak.length
}
