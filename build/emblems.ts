import { readdir, readFile } from 'node:fs/promises'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import type { Plugin } from 'vite'
import { UNKNOWN_EMBLEM } from '../src/game/library/terms'

interface IconSet {
  icons: Partial<Record<string, { body: string }>>
  aliases: Partial<Record<string, { parent: string }>>
}

async function emblemsNamedIn(folder: string): Promise<Set<string>> {
  const names = new Set([UNKNOWN_EMBLEM])
  const files = (await readdir(folder, { recursive: true })).filter((file) => file.endsWith('.json'))
  for (const file of files)
    JSON.parse(await readFile(join(folder, file), 'utf8'), (key, value: unknown) => {
      if (key === 'emblem' && typeof value === 'string') names.add(value)
      return value
    })
  return names
}

/** Emits the path of each emblem that the data in `folder` names, out of game-icons.net's thousands. */
export const emblems = (folder: string): Plugin => ({
  name: 'emblems',
  async generateBundle() {
    const { icons, aliases }: IconSet = createRequire(import.meta.url)('@iconify-json/game-icons/icons.json')
    const outlines: Record<string, string> = {}
    for (const name of await emblemsNamedIn(folder)) {
      const { body } = icons[aliases[name]?.parent ?? name] ?? this.error(`game-icons.net has no emblem “${name}”.`)
      outlines[name] =
        /^<path [^<>]*\bd="([^"]+)"[^<>]*>$/.exec(body)?.[1] ?? this.error(`The emblem “${name}” is not one path.`)
    }
    this.emitFile({ type: 'asset', fileName: 'emblems/outlines.json', source: JSON.stringify(outlines) })
  },
})
