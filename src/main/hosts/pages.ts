import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { lookup } from 'mrmime'
import { pictureAt } from '#ipc/adventure'
import type { Picture } from '../storage/pictures'

export const PLAYER_PAGE = '/player'

const NAMED: Partial<Record<string, string>> = {
  '/': 'referee.html',
  [PLAYER_PAGE]: 'player.html',
  '/favicon.ico': 'icon.png',
}
/** A plain name in one of two folders, so that no address can spell a way out of them. */
const ASSET = /^\/((?:assets|emblems)\/[\w-]+(?:\.[\w-]+)+)$/

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "worker-src 'self'",
  "connect-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "font-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ')

export interface PageFile {
  body: Buffer
  headers: Record<string, string>
}

function cachingOf(name: string): string {
  if (name.startsWith('assets/')) return 'private, max-age=31536000, immutable'
  return name.endsWith('.html') ? 'no-store' : 'private, max-age=86400'
}

function served(body: Buffer, type: string, caching: string): PageFile {
  const headers = {
    'Content-Type': type.startsWith('text/') ? `${type}; charset=utf-8` : type,
    'Cache-Control': caching,
    'Content-Security-Policy': CONTENT_SECURITY_POLICY,
    'Cross-Origin-Resource-Policy': 'same-origin',
    'Referrer-Policy': 'same-origin',
    'X-Content-Type-Options': 'nosniff',
  }
  return { body, headers }
}

/** The built file or the picture that an address names, as both hosts serve it. */
export async function readPageFile(
  folder: string,
  address: string,
  findPicture: (hash: string) => Promise<Picture | undefined>,
): Promise<PageFile | undefined> {
  const hash = pictureAt(address)
  if (hash) {
    const picture = await findPicture(hash)
    // A cached picture would outlast the scene that allowed it.
    return picture && served(picture.bytes, picture.type, 'no-store')
  }
  const name = NAMED[address] ?? ASSET.exec(address)?.[1]
  const body = name && (await readFile(join(folder, name)).catch(() => undefined))
  return name && body ? served(body, lookup(name) ?? 'application/octet-stream', cachingOf(name)) : undefined
}
