import { analyse } from 'chardet'
import { decode } from 'iconv-lite'
import { Refusal } from '#game/dice/refusal'
import { MAX_IMPORT_BYTES, TOO_LARGE } from '#ipc/workshop'

const SAMPLE_BYTES = 4096

/** The text of a file in UTF-8, UTF-16 or Windows-1252, with plain line breaks. */
export function textOf(bytes: Buffer): string {
  if (bytes.length > MAX_IMPORT_BYTES) throw new Refusal(TOO_LARGE)
  // Plain ASCII tells the encodings nothing, however much of it comes first.
  const start = Math.max(0, bytes.findIndex((byte) => byte > 127 || !byte) - 1) & ~1
  const encoding = analyse(bytes.subarray(start, start + SAMPLE_BYTES)).find(
    ({ name, confidence }) => /^UTF-(?:8|16)/.test(name) && confidence > 25,
  )
  return decode(bytes, encoding?.name ?? 'windows-1252').replace(/\r\n?/g, '\n')
}
