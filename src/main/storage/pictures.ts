import { createHash } from 'node:crypto'
import { Refusal } from '#game/dice/refusal'
import { MAX_PICTURE_BYTES } from '#ipc/adventure'
import type { LockedFile } from './locked-file'
import { lineOf } from './records'

const PICTURE_START = /^\{"kind":"picture","hash":"([0-9a-f]{64})","type":"[\w/.+-]+","length":(\d+),"data":"/
const PICTURE_END = '"}'
const QUOTED_HASH = /"[0-9a-f]{64}"/g

export interface Picture {
  /** As `image/png`. */
  type: string
  bytes: Buffer
}

/** Where a line lies in the file, without its line break. */
export interface Span {
  offset: number
  length: number
}

export const hashOf = (bytes: Buffer): string => createHash('sha256').update(bytes).digest('hex')

/** How each kind of picture begins, in hexadecimal. SVG is left out, since it can carry script. */
const SIGNATURES = {
  'image/png': /^89504e470d0a1a0a/,
  'image/jpeg': /^ffd8ff/,
  'image/gif': /^474946383[79]61/,
  'image/webp': /^52494646.{8}57454250/,
}

/** Goes by the bytes alone, whatever the file was called. */
export function pictureFrom(bytes: Buffer): Picture {
  const start = bytes.toString('hex', 0, 12)
  const type = Object.entries(SIGNATURES).find(([, signature]) => signature.test(start))?.[0]
  if (!type) throw new Refusal('That is not a PNG, JPEG, WebP or GIF picture.')
  return { type, bytes }
}

export function encodePicture({ type, bytes }: Picture): { hash: string; line: string } {
  if (bytes.length > MAX_PICTURE_BYTES) throw new Refusal('A picture can be at most 25 MB.')
  if (!/^image\/[\w.+-]{1,40}$/.test(type)) throw new Refusal('That is not a picture.')
  const hash = hashOf(bytes)
  return { hash, line: lineOf({ kind: 'picture', hash, type, length: bytes.length, data: bytes.toString('base64') }) }
}

/** Nothing, if the line is not the picture that `hash` names. */
export function decodePicture(hash: string, line: string): Picture | undefined {
  try {
    const { type, data } = JSON.parse(line) as { type: string; data: string }
    const bytes = Buffer.from(data, 'base64')
    return hashOf(bytes) === hash ? { type, bytes } : undefined
  } catch {
    return undefined
  }
}

/** If `start` begins a picture's line: its hash and the length of the whole line. */
export function declaredPicture(start: string): { hash: string; length: number } | undefined {
  const [opening, hash, bytes] = PICTURE_START.exec(start) ?? []
  if (!opening || !hash) return undefined
  return { hash, length: opening.length + Math.ceil(Number(bytes) / 3) * 4 + PICTURE_END.length }
}

/** A campaign's pictures by hash: each a place in the file, or its line while that waits to be written. */
export class PictureShelf {
  private readonly places = new Map<string, Span | string>()
  /** Added since opening, so the action that will name them may be yet to come. */
  private readonly fresh = new Set<string>()
  private readonly damaged = new Set<string>()

  /** One known to be damaged does not count, so that adding it again mends it. */
  has(hash: string): boolean {
    return this.places.has(hash) && !this.damaged.has(hash)
  }

  distrust(hash: string): void {
    this.damaged.add(hash)
  }

  place(hash: string, where: Span | string): void {
    this.places.set(hash, where)
    this.damaged.delete(hash)
  }

  keep(hash: string): void {
    this.fresh.add(hash)
  }

  /** Forgets the pictures that none of these lines name, and returns the rest. */
  pruneTo(lines: (string | Buffer)[]): string[] {
    if (!this.places.size) return []
    // Only the log is kept as bytes, and it names no picture.
    const named = new Set(lines.flatMap((line) => (typeof line === 'string' && line.match(QUOTED_HASH)) || []))
    for (const hash of this.places.keys())
      if (!named.has(`"${hash}"`) && !this.fresh.has(hash)) this.places.delete(hash)
    return [...this.places.keys()]
  }

  /** After the file has been written anew. */
  moveTo(spans: Map<string, Span>): void {
    for (const [hash, where] of this.places) if (typeof where !== 'string') this.places.delete(hash)
    for (const [hash, span] of spans) this.places.set(hash, span)
  }

  /** Nothing, if the picture is unknown or no longer lies where it did. */
  async line(hash: string, file: LockedFile): Promise<Buffer | undefined> {
    const where = this.places.get(hash)
    if (!where) return undefined
    if (typeof where === 'string') return Buffer.from(where)
    const line = await file.read(where.offset, where.length)
    const declared = declaredPicture(line.toString('latin1', 0, 256))
    return declared?.hash === hash && declared.length === line.length && !line.includes('\n') ? line : undefined
  }
}
