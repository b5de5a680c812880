import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { pictureAt } from '#ipc/adventure'

const BUILT_NAME = /[\w.-]+\.(?:js|css|woff2)\b/g

async function assetsNamedIn(path: string): Promise<string[]> {
  return (await readFile(path, 'utf8')).match(BUILT_NAME)?.map((name) => `/assets/${name}`) ?? []
}

/** Tells what the player page needs from the referee's files beside it, by what the page and its style sheets name. */
export async function playerFiles(pagesFolder: string): Promise<(path: string) => boolean> {
  const named = await assetsNamedIn(join(pagesFolder, 'player.html'))
  const sheets = named.filter((path) => path.endsWith('.css'))
  const fonts = await Promise.all(sheets.map((path) => assetsNamedIn(join(pagesFolder, path))))
  const needed = new Set(['/favicon.ico', ...named, ...fonts.flat()])
  return (path) => needed.has(path) || path.startsWith('/emblems/') || pictureAt(path) !== undefined
}
